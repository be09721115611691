name: intercropping
kind: practice
category: planting
aliases: [intercrop, inter crop, mixed cropping, interplanting, अंतरफसल, 间作]
facts:
  description: Intercropping is growing two or more crops together in the same field.
  uses: Intercropping gives more from the same land, spreads risk and smothers weeds.
  companions:
    - Proven intercrops include maize with beans or cowpea, sorghum with pigeon pea, wheat with mustard, and sugarcane with onion or potato.
    - Coconut and young orchards can be intercropped with pulses, ginger, turmeric or pineapple.
  planting_method: For intercropping, pair a tall or slow crop with a short or quick one, in separate rows.
  spacing: Keep the main crop at its usual density, and sow one or two rows of the intercrop between its rows.
