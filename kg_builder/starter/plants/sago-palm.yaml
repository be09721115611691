name: sago palm
kind: plant
category: houseplant
scientific_name: Cycas revoluta
aliases: [king sago]
facts:
  description: The sago palm is a slow-growing cycad with stiff, feathery leaves, and is not a true palm.
  family: Cycadaceae
  hardiness_zone: 9–11
  light: Sago palms like bright light or partial shade.
  water: Let the soil dry between waterings of a sago palm.
  toxicity: All parts of sago palm, above all the seeds, cause fatal liver failure in dogs and cats and poison people and livestock; get emergency help if any is eaten.
  origin: Sago palm comes from southern Japan.
  uses: Sago palm is grown as an ornamental, but is too poisonous for homes with pets or small children.
  planting_method:
    - Plant sago palm in gritty soil with the crown above the surface, wearing gloves.
    - To care for a sago palm, give it bright light and gritty soil, and water when nearly dry. The plant makes just one flush of leaves a year, or none. Every part can kill dogs and cats, especially the seeds.
  planting_time: Pot or repot sago palm in spring or early summer, as new growth starts.
  soil: Sago palm grows in most soils that drain well.
  fertilizer: Feed sago palm in spring and summer with a palm fertiliser that contains manganese.
  height: 1–3 m after many years
  lifespan: Sago palm is a very slow-growing cycad that can live for over a century.
  pests: The main pests of sago palm are cycad scale and mealybugs.
  diseases: The main disease of sago palm is root rot, which follows overwatering or poor drainage.
  propagation: Propagate sago palm from offsets at the base.
  pruning: Prune sago palm by removing only fronds that are fully brown.
  symptoms: Yellow fronds on a sago palm are normal in the oldest ring. Yellow, frizzled new fronds mean manganese deficiency, a white crust is cycad scale, and a soft trunk is rot from overwatering. Use a palm feed, horticultural oil for scale following the label, and sharp drainage.
