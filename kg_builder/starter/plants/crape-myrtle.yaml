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
  pruning:
    - Thin crape myrtles in late winter and remove suckers, but do not top them.
    - Prune crape myrtle in late winter, removing only suckers and dead or crossing branches. Light pruning after it leafs out does no harm, though it may delay flowers. Do not top it.
    - A crape myrtle that has been topped is not ruined. In late winter cut off the knobbly stubs, then keep only one or two of the strongest new shoots on each trunk. Or cut it to the ground and train three to five new trunks.
  pests:
    - Aphids, bark scale and Japanese beetles attack crape myrtles.
    - White or grey felted spots on crape myrtle bark, which bleed pink when crushed, are bark scale, and cause black sooty mould. Scrub the trunks with soapy water and use dormant oil, following the label. Ladybirds help, so avoid broad sprays.
  diseases: Crape myrtles get powdery mildew, leaf spot and sooty mould.
  toxicity: Crape myrtle is not toxic to dogs or cats.
  origin: Crape myrtle comes from China, Korea and other parts of eastern Asia.
  uses: Crape myrtle is grown for its summer flowers, autumn colour and peeling bark.
  varieties: Well-known kinds of crape myrtle include Natchez, Muskogee, Tuscarora and Dynamite.
  planting_method: Plant crape myrtle in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
  plant_spacing: 1–8 m, depending on the variety
  fertilizer: Feed crape myrtle once in spring with compost or a light dressing of balanced fertiliser.
  lifespan: Crape myrtle is a shrub or small tree that can live for 50 years or more.
  symptoms: Crape myrtle is one of the last trees to leaf out, so wait until early summer before judging it, then prune off dead tips. Peeling bark is normal. Black, sticky leaves or bark mean aphids or bark scale, and few flowers mean too much shade.
  drought_tolerance: Crape myrtle is drought tolerant once established, and needs watering only in its first season and in long dry spells.
  shade_tolerance: Crape myrtle does not tolerate shade, and grows thin and weak without full sun.
