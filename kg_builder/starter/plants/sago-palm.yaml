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
