name: blueberry
kind: crop
category: fruit
scientific_name: Vaccinium corymbosum
aliases: [highbush blueberry, blueberry bush, arándano, 蓝莓]
facts:
  description: Blueberry is a shallow-rooted shrub of acid soils, grown for its sweet blue berries.
  family: Ericaceae
  flowering: Blueberries bear white, bell-shaped flowers in spring.
  origin:
    - Blueberry is native to eastern North America.
    - The leading producers of blueberry today are China, the United States and Peru.
  varieties: Northern highbush blueberries such as Bluecrop and Duke suit cold winters, while southern highbush and rabbiteye types suit mild ones.
  planting_method: Acidify the soil before planting blueberries, loosen the root ball and mulch with pine bark.
  propagation: Blueberries are grown from softwood or hardwood cuttings.
  planting_time: Plant blueberries in early spring or autumn.
  plant_spacing: 1–1.5 m
  optimal_ph: {text: 4–5, credit: FAO EcoCrop}
  absolute_ph: {text: 3–5.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–42 °C, credit: FAO EcoCrop}
  hardiness_zone: 4–7 for northern highbush, and 7–10 for southern types
  time_to_bearing: 2–4 years
  height: 1–2.5 m
  spread: 1–2 m
  longevity: 30–50 years
  light: Blueberries crop best in full sun.
  water: Give blueberries 25–50 mm of water a week, using rainwater where tap water is hard.
  optimal_rainfall: {text: 900–1100 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 700–1300 mm, credit: FAO EcoCrop}
  soil: Blueberries need acid, moist, well-drained soil rich in organic matter, and turn yellow in limy ground.
  frost_tolerance: Dormant northern blueberries stand about -29 °C, but open flowers are damaged at -2 °C.
  fertilizer: Feed blueberries lightly in spring with a fertiliser for acid-loving plants, and avoid lime and wood ash.
  pruning: From the third year, prune blueberries in late winter, cutting out weak twigs and a few of the oldest stems.
  harvest: Pick blueberries a few days after they turn fully blue.
  yield: A mature blueberry bush typically gives 2–5 kg a year.
  storage: Blueberries keep for one to two weeks in the fridge.
  pests: The main blueberry pests are birds, spotted wing drosophila and blueberry maggot.
  diseases: Blueberries get mummy berry, stem blight, grey mould and root rot.
  pollination: Blueberries crop better with two varieties, and rabbiteye types need a partner.
  container: Blueberries do well in 40–50 cm pots of ericaceous compost.
  toxicity: Blueberry fruit is safe for people and dogs.
  uses: Blueberry is grown for berries that are eaten fresh, frozen, baked or made into jam.
  companions: Grow blueberries with other acid-loving plants such as cranberry and heather, and with a second variety for better crops.
  weeds: Clear perennial weeds before planting blueberry, then mulch and pull weeds by hand, as deep hoeing harms the roots.
