name: carolina jessamine
kind: plant
category: climber
scientific_name: Gelsemium sempervirens
facts:
  description: Carolina jessamine is an evergreen twiner with fragrant yellow flowers in early spring, for zones 7–10. Prune after flowering. All parts, including the nectar, are very poisonous.
