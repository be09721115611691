name: muriate of potash
kind: input
category: fertilizer
aliases: [MOP, potassium chloride, 0-0-60, पोटाश]
facts:
  description: Muriate of potash is potassium chloride, a red or white fertiliser with 60% potash.
  uses: Muriate of potash supplies potassium for strong stems, good fruit and tolerance of drought.
  fertilizer:
    - Apply muriate of potash at planting, away from seed, typically 50–100 kg per hectare for cereals; go by a soil test.
    - Split muriate of potash into two doses on sandy soil.
    - Use sulphate of potash instead of muriate for tobacco, grapes and berries, and on salty soil.
relations:
  is_a: [fertilizer]
