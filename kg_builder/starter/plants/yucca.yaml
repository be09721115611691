name: yucca
kind: plant
category: shrub
scientific_name: Yucca
aliases: [adam's needle]
facts:
  description: Yuccas are drought-proof evergreens with sword-shaped leaves and spikes of white bells, and are unrelated to cassava (yuca).
  family: Asparagaceae
  light: Yuccas need full sun, or the brightest window indoors.
  water: Let the soil dry out between waterings of a yucca.
  soil: Yuccas need sharply drained soil.
  toxicity: Yucca causes vomiting in dogs and cats.
  origin: Yucca comes from the dry parts of North and Central America.
  uses: Yucca is grown for its bold leaves, in dry gardens and indoors.
  varieties: Well-known kinds of yucca include Adam's needle, Color Guard, Spanish dagger and the indoor spineless yucca.
  planting_method:
    - Plant yucca in gritty soil with the crown slightly raised, away from paths.
    - Yuccas need full sun, sharp drainage and very little water. Remove dead lower leaves and spent flower stalks. An old, leaning or leggy one, such as Spanish dagger, can be sawn back in spring; it resprouts, and the top can be rooted.
  planting_time: Plant yucca in spring.
  fertilizer: Yucca needs little feeding, and a thin layer of compost in spring is enough.
  lifespan: Yucca is a long-lived evergreen perennial.
  pests: The main pests of yucca are scale insects, mealybugs and yucca plant bugs.
  diseases: The main diseases of yucca are leaf spot and root rot.
  propagation: Propagate yucca from offsets or stem cuttings.
  pruning: Prune yucca by removing dead leaves and spent flower stalks; tall indoor canes resprout if cut in spring.
  control: To get rid of a yucca, dig out as much of the thick root as you can, as each piece resprouts, and remove new shoots for a couple of years.
  symptoms: An indoor yucca with a soft trunk or many yellow leaves is overwatered, and one with limp, pale leaves needs more sun. Cut above any rot and reroot the firm top. A few old lower leaves browning is normal.
  drought_tolerance: Yucca is drought tolerant once established, and needs watering only in its first season and in long dry spells.
