name: muriate of potash
kind: input
category: fertilizer
aliases: [MOP, potassium chloride, 0-0-60, पोटाश]
facts:
  description:
    - Muriate of potash is potassium chloride, a red or white fertiliser with 60% potash.
    - MOP (muriate of potash) has 60% K2O and contains chloride; SOP (sulphate of potash) has 50% K2O and about 17% sulphur, and costs more. MOP suits most crops, while SOP is better for grapes, tobacco and salty soil.
    - MOP fertiliser is usually brick-red or pink crystals, coloured by traces of iron; a white grade is also sold for fertigation. Both supply about 60% potash.
  uses: Muriate of potash supplies potassium for strong stems, good fruit and tolerance of drought.
  fertilizer:
    - Apply muriate of potash at planting, away from seed, typically 50–100 kg per hectare for cereals; go by a soil test.
    - Split muriate of potash into two doses on sandy soil.
    - Use sulphate of potash instead of muriate for tobacco, grapes and berries, and on salty soil.
    - Muriate of potash (MOP) has 60% K2O. Most field crops need 20–35 kg per acre at sowing where the soil tests low or medium; split it on sandy soil. Potash strengthens stems, fills grain and helps crops stand drought and disease.
relations:
  is_a: [fertilizer]
