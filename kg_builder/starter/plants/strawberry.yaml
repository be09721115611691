name: strawberry
kind: crop
category: fruit
scientific_name: Fragaria × ananassa
synonyms: [Fragaria ananassa]
aliases: [स्ट्रॉबेरी, fresa, frutilla, 草莓]
facts:
  description: Strawberry is a low perennial that spreads by runners and bears sweet red fruit.
  family: Rosaceae
  flowering: Strawberries flower in spring, and day-neutral kinds carry on until autumn.
  origin:
    - The garden strawberry arose in 18th-century France as a cross of two American species.
    - The leading producers of strawberry today are China and the United States.
  uses: Strawberries are eaten fresh, frozen or made into jam.
  varieties: Short-day strawberries such as Honeoye, Chandler and Camarosa give one big crop, while day-neutrals such as Albion fruit for months.
  planting_method: Plant strawberries with the crown level with the soil and the roots spread, then mulch with straw.
  propagation: Peg strawberry runners into pots or soil, and cut them free once rooted, in four to six weeks.
  planting_time: Plant strawberries in early spring where winters are cold, or in late summer to autumn where they are mild.
  plant_spacing: 30–45 cm
  row_spacing: 75–100 cm
  optimal_ph: {text: 6–6.8, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.2, credit: FAO EcoCrop}
  optimal_temperature: {text: 11–24 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 6–28 °C, credit: FAO EcoCrop}
  hardiness_zone: 4–9
  height: 15–30 cm
  spread: 30–60 cm
  longevity: 3–5 years
  light: Strawberries need six to eight hours of sun a day.
  water: Give strawberries about 25–40 mm of water a week, keeping the fruit dry.
  optimal_rainfall: {text: 600–900 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1700 mm, credit: FAO EcoCrop}
  soil: Strawberries like well-drained loam rich in organic matter.
  frost_tolerance: Dormant strawberries survive hard winters under straw, but open flowers are killed at about -1 °C.
  fertilizer: Feed strawberries a balanced fertiliser after harvest, and give potted plants a high-potash feed every two weeks from flowering.
  pruning:
    - Remove unwanted strawberry runners, and trim off old leaves after harvest.
    - Pinching off the first flowers of newly planted strawberries builds stronger plants.
  harvest: Pick strawberries when red all over, four to six weeks after flowering.
  yield: A strawberry plant typically gives 250 g to 1 kg of fruit a season.
  storage: Unwashed strawberries keep for three to seven days in the fridge.
  pests: Strawberry pests include slugs, birds, spider mites, aphids and weevils.
  diseases: Strawberries get grey mould, powdery mildew, leaf spot, anthracnose and root rots.
  toxicity: Strawberry plants are not toxic to people, dogs or cats.
  pollination: Strawberries are self-fertile, but bees give larger, better-shaped fruit.
  container: Strawberries grow well in pots or baskets at least 20 cm deep.
  transplanting: Move young strawberry plants in early spring or early autumn, without burying the crown.
  time_to_harvest: 3–4 months from spring planting for day-neutral kinds, while summer-fruiting kinds crop fully the next year
  companions: Borage, lettuce and onions are traditional companions for strawberries; avoid ground that recently grew tomatoes or potatoes.
  weeds: Weed strawberry by hand and mulch it with straw or sheeting, after clearing perennial weeds before planting.
