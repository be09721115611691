name: mealworm
kind: livestock
category: insect
scientific_name: Tenebrio molitor
facts:
  description: Mealworms are darkling beetle larvae, reared as feed. Keep them in a ventilated tub of wheat bran at 25–27 °C, with carrot slices for moisture. A generation takes three or four months.
