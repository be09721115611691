name: lettuce
kind: crop
category: vegetable
scientific_name: Lactuca sativa
synonyms: [Lactuca sativa var. capitata]
aliases: [romaine, romaine lettuce, iceberg lettuce, cos lettuce, butterhead, salad patta, lechuga, 生菜]
facts:
  description: Lettuce is a quick, cool-season annual grown for its salad leaves.
  family: Asteraceae
  sowing_depth: 0.3–0.6 cm
  seed_rate: 0.3–0.5 kg/ha when transplanted
  germination_time: 2–10 days
  germination_temperature: 10–22 °C
  plant_spacing: 15–30 cm
  row_spacing: 30–45 cm
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.2–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 12–21 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–30 °C, credit: FAO EcoCrop}
  time_to_harvest:
    - 30–55 days for leaves
    - 55–85 days for heads
  crop_yield: 15–40 t/ha
  height: 0.15–0.3 m
  origin:
    - Lettuce comes from western Asia and was grown in ancient Egypt.
    - The leading producers of lettuce today are China and the United States.
  uses: Lettuce is eaten raw in salads and sandwiches.
  varieties: The main lettuce types are loose-leaf, butterhead, romaine (cos) and crisphead (iceberg).
  planting_method: Sow lettuce thinly every two weeks, barely covering the seed, either directly or in trays.
  planting_time: Sow lettuce from about a month before the last frost and again in late summer, or through winter in hot climates.
  temperature: Lettuce bolts and turns bitter when days stay above about 25–27 °C.
  light: Lettuce likes full sun in cool weather and afternoon shade in heat.
  water: Water lettuce lightly and often, about 25 mm a week, so that the soil stays moist.
  optimal_rainfall: {text: 1100–1400 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 900–4100 mm, credit: FAO EcoCrop}
  soil: Lettuce likes loose, moist soil rich in compost.
  frost_tolerance: Hardened lettuce stands light frost, to about -2 °C.
  fertilizer: Give lettuce compost before planting and a light nitrogen feed three weeks later.
  harvest: Pick outer lettuce leaves as needed, or cut whole heads in the morning before a flower stalk forms.
  storage: Lettuce keeps one to two weeks bagged in a fridge.
  pests: The main pests of lettuce are slugs, snails, aphids, cutworms and rabbits.
  diseases: The main diseases of lettuce are downy mildew, grey mould, lettuce drop and mosaic.
  toxicity: Lettuce is safe for people, dogs and cats; bolted lettuce is bitter but not poisonous.
  pollination: Lettuce is self-pollinating.
  container: Lettuce grows well in pots or troughs 15–20 cm deep.
  lifespan: Lettuce is an annual.
  propagation: Propagate lettuce from seed.
  companions: Carrots, radish, onions and strawberries are traditional companions for lettuce, and taller crops can shade it in summer.
  weeds: Weed lettuce by hand or with a shallow hoe while the plants are small, then mulch between them.
relations:
  companion_of: [carrot, radish, chives]
