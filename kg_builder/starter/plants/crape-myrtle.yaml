name: crape myrtle
kind: plant
category: tree
scientific_name: Lagerstroemia indica
aliases: [crepe myrtle, crapemyrtle, lagerstroemia]
facts:
  description: Crape myrtle is a heat-loving Asian shrub or small tree with crinkled flowers and smooth bark.
  family: Lythraceae
  flowering: Crape myrtles flower from midsummer to autumn, on new growth.
  propagation: Crape myrtles root from softwood or hardwood cuttings.
  planting_time: Plant crape myrtles in autumn or spring.
  optimal_ph: 5.5–6.5
  hardiness_zone: 7–10
  height: 1–9 m depending on variety
  light: Crape myrtles need full sun.
  water: Established crape myrtles stand drought.
  soil: Crape myrtles grow in most drained soils.
  pruning: Thin crape myrtles in late winter and remove suckers, but do not top them.
  pests: Aphids, bark scale and Japanese beetles attack crape myrtles.
  diseases: Crape myrtles get powdery mildew, leaf spot and sooty mould.
  toxicity: Crape myrtle is not toxic to dogs or cats.
