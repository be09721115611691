name: kohlrabi
kind: crop
category: vegetable
scientific_name: Brassica oleracea var. gongylodes
synonyms: [Brassica oleracea var. gongyloides]
aliases: [knol khol, knolkhol, ganth gobhi, german turnip, गांठ गोभी]
facts:
  description:
    - Kohlrabi is a quick brassica grown for its round, swollen stem.
    - The round part of kohlrabi is a swollen stem that grows above ground, not a root. Its name is German for cabbage turnip.
  optimal_rainfall: {text: 900–1300 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 700–1700 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 6–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 12–18 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–25 °C, credit: FAO EcoCrop}
  seed_rate: 1–1.5 kg/ha
  plant_spacing: 15–20 cm
  row_spacing: 30–45 cm
  time_to_harvest: 45–70 days
  crop_cycle: {text: 50–70 days, credit: FAO EcoCrop}
  crop_yield: 15–30 t/ha
  height: 0.3–0.45 m
  uses: Kohlrabi is peeled and eaten raw or cooked, and its leaves are edible.
  varieties: Well-known kohlrabis include White Vienna, Purple Vienna and Kossak.
  planting_method:
    - Sow kohlrabi directly or transplant it young, and do not bury the swelling stem.
    - {text: "To grow knol khol in India, sow White Vienna or Purple Vienna in a nursery from August to November and transplant at 30 × 20 cm. The crop needs manure and about 100:60:60 kg/ha NPK. Pull the knobs at 5–8 cm, before they turn woody.", conditions: [South Asia]}
    - To grow kohlrabi, sow in early spring or late summer and thin to 15–20 cm, in sun. Keep it evenly moist and netted. It is ready in about eight weeks; crowded or shaded plants do not swell.
  harvest:
    - Cut kohlrabi at 5–8 cm across, before it turns woody.
    - Pick kohlrabi when the swollen stem, which sits above ground, is 5–8 cm (2–3 in) across. It turns woody or splits if left longer or grown hot and dry. The leaves cook like kale.
  storage: With its leaves removed, kohlrabi keeps several weeks in a fridge.
  origin: Kohlrabi comes from Europe.
  lifespan: Kohlrabi is a biennial that is grown as an annual.
  toxicity: Kohlrabi stems and leaves are safe to eat, raw or cooked.
  pests: For pest control in knol khol, pick off caterpillars and spray Bt or neem, which also checks aphids, following the label.
  frost_tolerance: Kohlrabi stands light frost, but needs cover in a hard freeze.
  drought_tolerance: Kohlrabi is sensitive to drought and needs steady moisture to crop well.
  shade_tolerance: Kohlrabi tolerates light shade, though the crop is smaller and later than in full sun.
relations:
  is_a: [brassica]
