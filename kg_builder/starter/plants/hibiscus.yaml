name: hibiscus
kind: plant
category: shrub
scientific_name: Hibiscus
aliases: [gudhal, china rose, shoe flower, chembaruthi, गुड़हल, hibisco, tropical hibiscus, rose of sharon, althea]
facts:
  description:
    - Hibiscus are tropical or hardy shrubs and perennials with large, short-lived flowers.
    - Hardy hibiscus dies to the ground in winter and is very late to sprout, often not until early summer. Cut the old stems down in spring and wait.
    - Rose of Sharon is a hardy hibiscus shrub 2.5–3.5 m (8–12 ft) tall for full sun, in zones 5–9.
    - The parts of a hibiscus flower are five green sepals, five petals, and a long central tube of fused stamens round the style, which ends in five stigmas. Hibiscus is a complete, bisexual flower, and so is often dissected in class.
  family: Malvaceae
  flowering:
    - Hibiscus flowers from summer to autumn, and all year in the tropics.
    - Rose of Sharon is one of the last shrubs to leaf out, in late spring, and flowers from midsummer to autumn. Bare stems in spring are normal if they are green under the bark.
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
  pruning:
    - Prune hibiscus in early spring, as it flowers on new growth.
    - Prune rose of Sharon in late winter, as hard as you like, since it flowers on new wood. Remove the seed pods to prevent masses of seedlings.
  pests:
    - Hibiscus pests include aphids, mealybugs, whiteflies, spider mites and sawfly.
    - Holes in hibiscus leaves are usually from sawfly larvae on the undersides or from Japanese beetles. Pick them off, or use spinosad or insecticidal soap, following the label; neem helps only against young larvae. Clusters of small bugs with ants are aphids, which can be hosed off.
    - Tiny black or green bugs on rose of Sharon shoots are aphids, and larger red-and-black ones on the pods are plant bugs. Neither does much harm, so hose them off.
  diseases: Hibiscus gets leaf spots and root rot.
  container: Tropical hibiscus flowers well in a snug, well-drained pot.
  origin: The garden hibiscuses come mainly from Asia and the Pacific, and the hardy swamp kinds from North America.
  uses: Hibiscus is grown for its large flowers, as a hedge or in pots.
  planting_method:
    - Plant hibiscus in a hole twice as wide as its root ball, no deeper than it grew in the pot, then water well and mulch.
    - To grow tropical hibiscus, give it six hours of sun, evenly moist soil and a high-potash feed every two weeks in summer. Bring it indoors before nights fall below 10 °C (50 °F). Repot in early spring, one size up, every two or three years. After a pest attack, feed lightly once new leaves appear.
    - To grow hardy hibiscus, plant it in full sun and moist, rich soil, in zones 4–9, and water well in summer. To tell it from the tropical kind, look for matt leaves and plate-sized white, pink or red flowers; glossy leaves and orange or yellow blooms mean tropical.
  lifespan: Hibiscus is a perennial, though tropical kinds die in frost.
  symptoms: Hibiscus leaves turn yellow and buds drop after any change, such as drying out, overwatering, cold or a move indoors, and from spider mites. Keep conditions steady and rinse the foliage. Each flower lasts only a day or two.
  toxicity: Common garden hibiscus is not poisonous to livestock, and its leaves and flowers are fed to goats and rabbits.
  temperature: To overwinter tropical hibiscus, hose it down, bring it to a sunny window before frost and water only when the top of the soil is dry. Heavy leaf drop is normal. Prune it by a third in late winter, and put it out again when nights are above 10 °C (50 °F).
  reproduction: Hibiscus is pollinated by birds such as sunbirds and hummingbirds, and by butterflies and bees. Garden kinds seldom set seed and are reproduced from stem cuttings.
