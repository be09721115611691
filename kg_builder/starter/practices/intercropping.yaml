name: intercropping
kind: practice
category: planting
aliases: [intercrop, inter crop, mixed cropping, interplanting, अंतरफसल, 间作]
facts:
  description: Intercropping is growing two or more crops together in the same field.
  uses:
    - Intercropping gives more from the same land, spreads risk and smothers weeds.
    - {text: "Proven intercrops in India include soybean with pigeon pea (4:2 rows), cotton with moong or urad (1:1 or 1:2), maize with urad or cowpea (1:1), bajra with moth bean or guar (2:1), groundnut with pigeon pea (6:1), and wheat or gram with mustard (about 9:1 or 6:1).", conditions: [South Asia]}
  companions:
    - Proven intercrops include maize with beans or cowpea, sorghum with pigeon pea, wheat with mustard, and sugarcane with onion or potato.
    - Coconut and young orchards can be intercropped with pulses, ginger, turmeric or pineapple.
  planting_method: For intercropping, pair a tall or slow crop with a short or quick one, in separate rows.
  spacing: Keep the main crop at its usual density, and sow one or two rows of the intercrop between its rows.
