name: khejri
kind: plant
category: tree
scientific_name: Prosopis cineraria
aliases: [jandi, shami]
facts:
  description: Khejri is a deep-rooted desert tree that gives fodder and edible sangri pods and improves the crops beneath it.
  planting_method: To grow khejri, plant scarified seed or seedlings 6–10 m apart with the monsoon and protect them from grazing. The thornless budded variety Thar Shobha bears pods in about three years.
  drought_tolerance: Khejri is drought tolerant once established, and needs watering only in its first season and in long dry spells.
