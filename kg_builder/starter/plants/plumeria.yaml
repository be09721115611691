name: plumeria
kind: plant
category: tree
scientific_name: Plumeria
aliases: [frangipani]
facts:
  description: Plumeria is a small tropical tree with thick branches and very fragrant flowers.
  family: Apocynaceae
  hardiness_zone: 10–12
  light: Plumeria needs at least six hours of sun.
  water: Let plumeria dry between waterings, and keep it dry while leafless.
  propagation: Dry a 30–45 cm plumeria cutting for one to two weeks, then plant it in gritty mix.
  frost_tolerance: Plumeria is killed by frost.
  toxicity: Plumeria's milky sap irritates the skin, eyes and stomach of people and pets.
