name: hibiscus
kind: plant
category: shrub
scientific_name: Hibiscus
aliases: [gudhal, china rose, shoe flower, chembaruthi, गुड़हल, hibisco, tropical hibiscus, rose of sharon]
facts:
  description: Hibiscus are tropical or hardy shrubs and perennials with large, short-lived flowers.
  family: Malvaceae
  flowering: Hibiscus flowers from summer to autumn, and all year in the tropics.
  varieties: Tropical hibiscus is evergreen and tender, while rose of Sharon and rose mallow are hardy and leaf out late in spring.
  propagation: Hibiscus roots from 10–15 cm cuttings in spring or summer.
  planting_time: Plant hibiscus in spring after frost.
  plant_spacing: 1–2 m
  optimal_ph: 6–7
  optimal_temperature: 18–32 °C
  hardiness_zone: 9–11 for tropical kinds, and 5–9 for hardy ones
  height: 1–4 m
  light: Hibiscus needs about six hours of sun.
  water: Keep hibiscus evenly moist, as drying out makes buds drop and leaves yellow.
  soil: Hibiscus likes rich, well-drained soil.
  frost_tolerance: Bring tropical hibiscus indoors when nights fall below about 10 °C.
  fertilizer: Feed hibiscus regularly in growth with a fertiliser high in potash and low in phosphorus.
  pruning: Prune hibiscus in early spring, as it flowers on new growth.
  pests: Hibiscus pests include aphids, mealybugs, whiteflies, spider mites and sawfly.
  diseases: Hibiscus gets leaf spots and root rot.
  container: Tropical hibiscus flowers well in a snug, well-drained pot.
  origin: The garden hibiscuses come mainly from Asia and the Pacific, and the hardy swamp kinds from North America.
  uses: Hibiscus is grown for its large flowers, as a hedge or in pots.
  planting_method: Plant hibiscus in a hole twice as wide as its root ball, no deeper than it grew in the pot, then water well and mulch.
  lifespan: Hibiscus is a perennial, though tropical kinds die in frost.
