name: soursop
kind: crop
category: fruit
scientific_name: Annona muricata
aliases: [graviola, guanábana]
facts:
  description: Soursop is a small tropical tree with large, spiny, sweet-sour fruit.
  family: Annonaceae
  plant_spacing: 4–6 m
  time_to_bearing: 3–5 years
  frost_tolerance: Soursop is killed by frost.
  toxicity: Soursop pulp is edible, but the seeds are poisonous, and heavy use of the fruit or leaf tea is linked to nerve damage.
