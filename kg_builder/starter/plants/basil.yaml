name: basil
kind: crop
category: herb
scientific_name: Ocimum basilicum
aliases: [sweet basil, thai basil, genovese basil, sabja, albahaca, 罗勒, purple basil]
facts:
  description: Basil is a tender, fragrant annual herb that loves warmth.
  family: Lamiaceae
  sowing_depth: 0.3–0.6 cm
  germination_time: 5–10 days
  germination_temperature: 20–28 °C
  plant_spacing: 20–30 cm
  row_spacing: 40–60 cm
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–8.2, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–27 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–36 °C, credit: FAO EcoCrop}
  time_to_harvest: 50–75 days from sowing
  height: 0.3–0.8 m
  origin: Basil comes from tropical Asia.
  uses: Basil leaves flavour pesto, salads, sauces and curries.
  varieties: Well-known basils include Genovese, Thai, lemon, Greek and Dark Opal.
  planting_method: Sow basil thinly in warm compost, barely cover it, and plant out once it has three pairs of leaves.
  propagation: Basil tip cuttings about 10 cm long root in water in one to two weeks.
  planting_time: Sow basil indoors six weeks before the last frost, and plant out when nights stay above 10–12 °C.
  light: Basil needs six to eight hours of sun, or a grow light indoors.
  water: Water basil in the morning when the top 2 cm of soil is dry, and never leave it standing in water.
  optimal_rainfall: {text: 1000–1600 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 600–4300 mm, credit: FAO EcoCrop}
  soil: Basil likes rich, moist, well-drained soil.
  frost_tolerance: Basil is killed by frost and blackens below about 5–10 °C.
  fertilizer: Give potted basil a weak, balanced liquid feed every two to four weeks.
  pruning: Pinch basil just above a pair of leaves every week or two, and remove flower buds, to keep it bushy.
  harvest: Pick basil tips once the plant is 15–20 cm tall, taking no more than a third at a time.
  storage: Stand cut basil in water at room temperature, or freeze it; it blackens in a fridge.
  pests: The main pests of basil are aphids, slugs, whitefly and Japanese beetles.
  diseases: The main diseases of basil are downy mildew, fusarium wilt, grey mould and damping off.
  toxicity: Basil is safe for people, dogs and cats.
  lifespan: Basil is grown as an annual and declines after it sets seed.
  container: Grow basil in a pot at least 20 cm wide, and split crowded supermarket plants into several pots.
  yield: A basil plant picked regularly gives roughly 200–500 g of fresh leaves in a season.
  companions: Basil is a traditional companion for tomatoes and peppers, and likes the same warmth and watering.
  weeds: Weed basil by hand or with a shallow hoe while the plants are small, then mulch between them.
  pollination: Basil needs no pollination to give a crop, unless you want seed.
relations:
  companion_of: [tomato, pepper]
