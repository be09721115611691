name: chili pepper
kind: crop
category: spice
scientific_name: Capsicum annuum
aliases: [chilli, chili, chile, chilly, chillies, chilli pepper, hot pepper, green chilli, red chilli, mirch, mirchi, मिर्च, ají, 辣椒, serrano pepper, serrano]
facts:
  description: Chilli is a bushy pepper whose fruit gets its heat from capsaicin.
  optimal_rainfall: {text: 600–1250 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–1700 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 5.5–6.8, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–7, credit: FAO EcoCrop}
  optimal_temperature: {text: 17–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–35 °C, credit: FAO EcoCrop}
  seed_rate: 1–1.5 kg/ha for a nursery, or about 0.25 kg/ha for hybrids
  plant_spacing: 30–60 cm
  row_spacing: 60–75 cm
  time_to_harvest: 60–90 days from transplanting for green fruit, and about a month more for red
  crop_cycle: {text: 60–180 days, credit: FAO EcoCrop}
  crop_yield:
    - 10–25 t/ha green
    - 1.5–5 t/ha dried
  uses: Chillies are used fresh, dried, powdered, pickled and in sauces.
  varieties: Well-known chillies include jalapeno, cayenne, serrano, Pusa Jwala, Byadgi and Guntur Sannam.
  planting_time:
    - Sow chillies indoors eight to ten weeks before nights stay above 13 °C.
    - In India, transplant five- to six-week-old chilli seedlings in the monsoon, in autumn or in late winter.
  fertilizer:
    - Irrigated chilli typically gets 100–150 kg N, 60 kg P2O5 and 60 kg K2O per hectare, with the nitrogen split; go by a soil test.
    - Give potted chillies a tomato feed every two weeks from flowering.
  harvest: Pick chillies green when full-sized and firm, or fully red for drying.
  storage: Fresh chillies keep about two weeks in a fridge; dry ripe ones off the ground until brittle and store them airtight.
  pests: The main pests of chilli are thrips, mites, whitefly, aphids and fruit borers.
  diseases: The main diseases of chilli are leaf curl, anthracnose (dieback and fruit rot), damping off, wilt and powdery mildew.
  toxicity: Chili pepper fruit is edible, but it burns the eyes and skin, and the fruit and leaves upset the stomachs of dogs and cats.
  light: Chilli plants need full sun, six to eight hours a day.
  water: Water chilli plants deeply when the top 2–3 cm of soil is dry; both drought and waterlogging make the flowers drop.
  soil: Chilli grows best in warm, well-drained loam or sandy loam with plenty of compost.
  origin:
    - Chilli comes from tropical America and was domesticated in Mexico.
    - India grows the most chillies for drying, and China the most for eating fresh.
  planting_method:
    - Raise chilli in trays or a raised nursery bed, and plant it out when 10–15 cm tall, once nights are warm.
    - For seed treatment of chilli, dress seed from healthy fruit with a locally approved Trichoderma product or fungicide, following its label, against damping off and fruit rot.
relations:
  is_a: [pepper]
