name: passion fruit
kind: crop
category: fruit
scientific_name: Passiflora edulis
aliases: [passionfruit, maracuyá, 百香果]
facts:
  description: Passion fruit is a vigorous South American vine with aromatic purple or yellow fruit.
  family: Passifloraceae
  planting_method: Grow passion fruit on a strong trellis about 2 m high.
  propagation: Passion fruit is grown from fresh seed, cuttings or grafts.
  planting_time: Plant passion fruit in spring or with the rains.
  plant_spacing: 2–4 m
  optimal_ph: {text: 6–8, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 18–34 °C, credit: FAO EcoCrop}
  hardiness_zone: 9–11
  time_to_bearing: 1–1.5 years
  longevity: 3–7 years
  crop_yield: 10–25 t/ha
  light: Passion fruit needs full sun.
  water: Keep passion fruit evenly moist while it fruits.
  optimal_rainfall: {text: 900–2000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 600–2500 mm, credit: FAO EcoCrop}
  soil: Passion fruit needs rich, well-drained soil.
  pruning: Shorten passion fruit side shoots after harvest, as it fruits on new growth.
  harvest: Gather passion fruit when it colours fully or drops.
  diseases: Passion fruit gets fusarium wilt, brown spot and woodiness virus.
  pollination: Purple passion fruit is mostly self-fertile, while yellow kinds need cross-pollination by large bees or by hand.
