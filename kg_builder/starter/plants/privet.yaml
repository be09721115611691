name: privet
kind: plant
category: shrub
scientific_name: Ligustrum
aliases: [ligustrum, privet hedge]
facts:
  description: Privets are fast-growing hedging shrubs, invasive in parts of North America and Australia.
  family: Oleaceae
  plant_spacing: 30–45 cm in a hedge
  light: Privet grows in sun or partial shade.
  pruning: Trim privet two or three times from late spring to late summer; it regrows from hard pruning.
  toxicity: Privet leaves and berries are poisonous to people, pets and livestock.
