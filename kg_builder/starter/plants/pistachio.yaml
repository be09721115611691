name: pistachio
kind: crop
category: nut
scientific_name: Pistacia vera
aliases: [pista, पिस्ता, pistacho]
facts:
  description: Pistachio is a small Central Asian nut tree that needs cold winters and long, hot, dry summers.
  family: Anacardiaceae
  propagation: Pistachios are budded onto seedling rootstocks.
  planting_time: Plant pistachios in late winter or spring.
  plant_spacing: 5–7 m
  optimal_ph: 7–8
  hardiness_zone: 7–10
  time_to_bearing: 5–8 years
  height: 5–10 m
  light: Pistachios need full sun.
  water: Pistachios stand drought but need deep summer watering to fill the nuts.
  soil: Pistachios need deep, well-drained soil and tolerate some salt.
  harvest: Harvest pistachios when the hulls loosen, and hull and dry them within a day.
  pests: Navel orangeworm and plant bugs attack pistachios.
  diseases: Pistachios get verticillium wilt and shoot blight.
  pollination: Pistachios are wind-pollinated and need about one male tree to every 10–20 females.
