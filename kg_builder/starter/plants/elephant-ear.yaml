name: elephant ear
kind: plant
category: herbaceous
facts:
  description: Elephant ears are tropical foliage plants with huge leaves, grown from large tubers. Chewing them raw burns the mouth of people and pets.
  planting_method: To grow elephant ears, plant the tuber pointed end up, about 5–10 cm (2–4 in) deep, once the soil is warm; it can take three to eight weeks to sprout. When shoots appear, clear old leaves and give plenty of water and feed. Below zone 8, store the tubers frost-free.
  symptoms: Fine yellow dots on elephant ear leaves are usually spider mites, so check underneath and wash them off. Larger yellow-ringed spots suggest soggy soil or leaf spot. An old leaf yellowing as a new one opens is normal.
  storage: To overwinter elephant ears in zone 7 or colder, dig the tubers after the first light frost, dry them for a week, and store them in dry peat at 10–15 °C. Restart them in warm soil, blunt end down.
  toxicity: Raw elephant ear leaves and tubers hold needle-like crystals that burn and swell the mouths of people and pets. Only edible taro varieties are eaten, and only after thorough cooking.
  propagation: Propagate elephant ears by separating offsets or side tubers in spring, each with a bud. Let cut surfaces dry for a day, and plant in warm soil. Leaf cuttings do not root.
