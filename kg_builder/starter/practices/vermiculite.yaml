name: vermiculite
kind: input
category: amendment
facts:
  description: Vermiculite is a light, flaky, heat-expanded mineral that holds water and nutrients.
  uses:
    - Vermiculite keeps seed mixes moist and is used to cover fine seed, whereas perlite is better for drainage.
    - Vermiculite is used in soilless mixes because it is light and sterile and holds water and nutrients, which suits seeds and thirsty plants. Perlite holds more air and drains faster, so it is the better choice for succulents, cuttings and most houseplants.
