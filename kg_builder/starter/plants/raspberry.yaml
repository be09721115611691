name: raspberry
kind: crop
category: fruit
scientific_name: Rubus idaeus
aliases: [red raspberry, frambuesa, 树莓]
facts:
  description: Raspberry is a suckering cane fruit whose ripe berries pull away hollow.
  family: Rosaceae
  varieties: Summer raspberries such as Tulameen fruit on second-year canes, while autumn kinds such as Heritage fruit on new ones.
  planting_method: Plant certified raspberry canes shallowly along support wires and mulch them.
  propagation: Raspberries are increased by digging up healthy rooted suckers while dormant.
  planting_time: Plant raspberries from late autumn to early spring.
  plant_spacing: 45–60 cm
  row_spacing: 1.8–3 m
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–7.8, credit: FAO EcoCrop}
  optimal_temperature: {text: 17–23 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–28 °C, credit: FAO EcoCrop}
  hardiness_zone: 3–8
  time_to_bearing: 1–2 years
  height: 1.2–2 m
  longevity: 10–15 years
  crop_yield: 5–12 t/ha
  light: Raspberries crop best in full sun but take light shade.
  water: Give raspberries 25–40 mm of water a week from flowering to harvest.
  optimal_rainfall: {text: 800–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1700 mm, credit: FAO EcoCrop}
  soil: Raspberries need rich, well-drained soil and rot in wet ground.
  fertilizer: Feed raspberries with compost and a balanced fertiliser in early spring.
  pruning: Cut the fruited canes of summer raspberries to the ground after harvest; cut all canes of autumn kinds down in late winter.
  harvest: Pick raspberries when they slip easily off the core.
  storage: Raspberries keep for two or three days in the fridge and freeze well.
  pests: Raspberry pests include spotted wing drosophila, raspberry beetle, cane borers and birds.
  diseases: Raspberries get grey mould, cane blight, root rot and viruses.
  pollination: Raspberries are self-fertile and pollinated by bees.
  container: Compact raspberries grow in pots at least 40 cm wide.
  toxicity: Raspberry fruit is safe for people and dogs.
  origin:
    - Raspberry comes from Europe, northern Asia and North America.
    - The leading producers of raspberry today are Russia, Mexico, Serbia and Poland.
  uses: Raspberry is grown for berries that are eaten fresh, frozen or made into jam.
  companions: Keep raspberries away from wild brambles and from ground that recently grew potatoes, tomatoes or strawberries, which share wilt with them.
  weeds: Clear perennial weeds before planting raspberry, then mulch and pull weeds by hand, as deep hoeing harms the roots.
