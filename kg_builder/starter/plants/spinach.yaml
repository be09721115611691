name: spinach
kind: crop
category: vegetable
scientific_name: Spinacia oleracea
aliases: [palak, पालक, espinaca, 菠菜]
facts:
  description:
    - Spinach is a quick, cool-season annual grown for its tender leaves.
    - The palak of the Indian plains is usually a leaf beet, which stands more heat than true spinach.
  family: Amaranthaceae
  sowing_depth: 1–2 cm
  seed_rate: 20–35 kg/ha
  germination_time: 6–14 days
  germination_temperature: 7–21 °C
  plant_spacing: 8–15 cm
  row_spacing: 20–40 cm
  optimal_ph: {text: 6–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5.3–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 13–20 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 2–27 °C, credit: FAO EcoCrop}
  time_to_harvest: 30–50 days
  crop_cycle: {text: 40–120 days, credit: FAO EcoCrop}
  crop_yield: 8–20 t/ha
  height: 0.15–0.3 m
  origin:
    - Spinach comes from Iran and nearby Asia.
    - Most of the world's spinach crop is grown in China.
  uses: Spinach is eaten raw or cooked.
  varieties: Well-known spinaches include Bloomsdale, Space and Giant Winter, and Indian palaks include All Green and Pusa Bharati.
  planting_method: Sow spinach directly in cool soil every two to three weeks and thin it.
  planting_time: Sow spinach four to six weeks before the last frost and again in early autumn, or in rabi.
  temperature: Spinach bolts in long days and above about 24 °C.
  light: Spinach grows in sun or part shade.
  water: Keep spinach evenly moist with about 25 mm of water a week.
  optimal_rainfall: {text: 800–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1700 mm, credit: FAO EcoCrop}
  soil: Spinach likes rich, moist soil and fails in acid ground.
  frost_tolerance: Established spinach stands about -9 °C.
  fertilizer: Give spinach compost before sowing and a light nitrogen feed after each cutting.
  harvest: Pick outer spinach leaves at 7–15 cm, or cut the whole plant before it bolts.
  storage: Spinach keeps about a week in a fridge and freezes well after blanching.
  pests: The main pests of spinach are leaf miners, aphids and slugs.
  diseases: The main diseases of spinach are downy mildew, leaf spot and damping off.
  container: Spinach grows well in pots 15–20 cm deep.
  lifespan: Spinach is an annual.
  toxicity: Spinach leaves are safe to eat but high in oxalate, so people and pets prone to kidney stones should have little.
  propagation: Propagate spinach from seed.
  companions: Peas, radish and strawberries are traditional companions for spinach; do not follow beet or chard with it.
  weeds: Weed spinach by hand or with a shallow hoe while the plants are small, then mulch between them.
  pollination: Spinach needs no pollination for its leaves, and is pollinated by wind if left to seed.
relations:
  companion_of: [strawberry, pea]
