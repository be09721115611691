name: areca nut
kind: crop
category: plantation
scientific_name: Areca catechu
aliases: [arecanut, betel nut, betelnut, supari, adike, सुपारी, 槟榔]
facts:
  description: Areca nut is the seed of a slender palm of the humid tropics.
  family: Arecaceae
  plant_spacing: 270 cm each way
  optimal_ph: {text: 5.5–6, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–6.8, credit: FAO EcoCrop}
  optimal_temperature: {text: 16–33 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–39 °C, credit: FAO EcoCrop}
  time_to_bearing: 4–7 years
  crop_yield: 1.5–3 t/ha of dry nuts
  height: 12–25 m
  longevity: 40–60 years
  origin:
    - The areca palm comes from South-East Asia, probably the Philippines.
    - Most of the world's areca nut crop is grown in India.
  uses: Areca nut is chewed and used in ceremonies, and the leaf sheaths are pressed into plates.
  varieties: Indian areca varieties include Mangala, Sumangala, Sreemangala and Mohitnagar.
  planting_method: Sow ripe areca nuts whole in sand, and plant 12–18-month seedlings in deep pits in the rains.
  light: Young areca palms need shade, as afternoon sun scorches their stems.
  water: Irrigate areca every four to seven days in dry weather, and drain it well in the monsoon.
  optimal_rainfall: {text: 1500–3000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 750–5000 mm, credit: FAO EcoCrop}
  frost_tolerance: The areca nut palm is killed by frost.
  fertilizer: A bearing areca palm typically gets 100 g N, 40 g P2O5 and 140 g K2O a year, with about 12 kg of compost; go by a soil test.
  harvest: Cut areca bunches green for tender nuts, or orange-ripe for drying in the sun for about six weeks.
  pests: The main pests of areca are root grubs, spindle bug, mites and scale.
  diseases: The main diseases of areca are fruit rot (koleroga), bud rot, foot rot and yellow leaf disease.
  toxicity: Chewing areca nut is addictive and causes mouth cancer, even without tobacco.
  storage: Dry ripe areca nuts in the sun for six to seven weeks, then store them in dry sacks off the floor.
  companions: Banana, black pepper, cocoa and cardamom are commonly grown under areca palms.
  weeds: Weed areca nut two or three times a year, and mulch around the palms.
  pollination: Areca nut is mainly cross-pollinated by wind.
relations:
  is_a: [palm]
