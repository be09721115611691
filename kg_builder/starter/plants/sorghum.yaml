name: sorghum
kind: crop
category: cereal
scientific_name: Sorghum bicolor
synonyms: [Sorghum vulgare]
aliases: [jowar, juar, milo, cholam, jonna, chari, great millet, ज्वार, sorgo, 高粱]
facts:
  description: Sorghum is a tall, drought-tolerant cereal of hot regions, grown for grain and fodder.
  family: Poaceae
  sowing_depth: 2–4 cm
  seed_rate:
    - 8–12 kg/ha for grain
    - 25–40 kg/ha for fodder
  germination_time: 4–10 days
  germination_temperature: 18–35 °C
  plant_spacing: 12–15 cm
  row_spacing: 45–75 cm
  optimal_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 22–35 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–40 °C, credit: FAO EcoCrop}
  time_to_harvest: 100–130 days from sowing
  crop_cycle: {text: 90–300 days, credit: FAO EcoCrop}
  crop_yield: 1–6 t/ha of grain
  height: 1–4 m
  origin:
    - Sorghum was domesticated in north-eastern Africa.
    - The leading producers of sorghum today are the United States, Nigeria, India, Sudan and Mexico.
  uses: Sorghum is used for flatbread, porridge, beer, syrup, feed grain and fodder.
  varieties: Indian sorghums include the kharif hybrids CSH 14 and CSH 16 and the rabi variety M 35-1 (Maldandi).
  planting_method:
    - Drill sorghum into warm, moist soil and thin it at two to three weeks.
    - For seed treatment of sorghum, use a locally approved dressing, following its label, against smuts and shoot fly.
  planting_time: Sow sorghum at the start of the monsoon, in early rabi on stored moisture, or in late spring once the soil is above 16–18 °C.
  light: Sorghum needs full sun.
  water: Sorghum is mostly rainfed; in drought, irrigate at the boot, flowering and grain-filling stages.
  optimal_rainfall: {text: 400–600 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–700 mm, credit: FAO EcoCrop}
  soil: Sorghum suits loam and deep black soil and tolerates some salt.
  frost_tolerance: Sorghum is killed by frost.
  fertilizer: Sorghum typically gets 60–100 kg N, 40 kg P2O5 and 40 kg K2O per hectare, with the nitrogen split; go by a soil test.
  harvest: Harvest sorghum when the grain is hard and shows a black spot at its base; cut fodder at about half flowering.
  storage: Dry sorghum grain to 12% moisture or less before storing it.
  companions: Sorghum is often intercropped with pigeon pea or cowpea.
  pests: The main pests of sorghum are shoot fly, stem borer, midge, aphids, fall armyworm and birds.
  diseases: The main diseases of sorghum are grain mould, anthracnose, downy mildew, smuts and charcoal rot.
  weeds: Weed sorghum at about three and six weeks, and pull striga before it seeds.
  toxicity: Young, droughted, frosted or regrowing sorghum can kill livestock through cyanide or nitrate poisoning; the ripe grain is safe.
  propagation: Sorghum is grown from seed.
  lifespan: Sorghum is grown as an annual, though the stubble can regrow for a ratoon crop.
  pollination: Sorghum is mainly self-pollinating, with some crossing by wind.
