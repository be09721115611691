name: broccoli
kind: crop
category: vegetable
scientific_name: Brassica oleracea var. italica
aliases: [calabrese, brocoli, ब्रोकली, brócoli, 西兰花, brokali]
facts:
  description: Broccoli is a cool-season vegetable grown for its heads of green flower buds.
  optimal_rainfall: {text: 900–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 350–2000 mm, credit: FAO EcoCrop}
  seed_rate: 0.3–0.5 kg/ha
  plant_spacing: 35–60 cm
  row_spacing: 45–75 cm
  optimal_ph: {text: 6–6.8, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–24 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 3–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 55–100 days from transplanting
  crop_cycle: {text: 80–120 days, credit: FAO EcoCrop}
  crop_yield: 10–20 t/ha
  height: 0.5–0.9 m
  origin:
    - Broccoli comes from Italy.
    - The leading producers of broccoli today are China, India and the United States.
  uses: Broccoli heads, stems and leaves are eaten raw or cooked.
  varieties:
    - Well-known broccolis include Green Magic, Waltham 29, De Cicco, Purple Sprouting and Palam Samridhi.
    - {text: "Broccoli varieties for India include Palam Samridhi, Pusa KTS-1 and Punjab Broccoli 1, and the hybrids Green Magic and Fiesta.", conditions: [South Asia]}
  planting_method:
    - Raise broccoli in trays and transplant it firmly at four to six weeks old.
    - {text: "To grow broccoli in India, sow 400–500 g/ha of seed in a nursery in September–October and transplant after a month at 45–60 cm. Give 20 t/ha of manure and about 120:80:60 kg/ha NPK, earth up and water every 10 days. Cut heads at 60–90 days, before the buds open.", conditions: [South Asia]}
  planting_time: Plant broccoli two to three weeks before the last frost, or in late summer or rabi.
  temperature: Broccoli bolts or makes loose heads when days stay above about 27 °C.
  frost_tolerance: Established broccoli stands about -4 °C.
  fertilizer: Broccoli typically gets 120–150 kg N, 60–80 kg P2O5 and 60 kg K2O per hectare; go by a soil test.
  harvest: Cut broccoli while the buds are tight, before any yellow shows, and leave the plant to make side shoots.
  storage: Broccoli keeps about a week in a fridge and freezes well after blanching.
  container: Grow one broccoli plant in a pot of about 20 litres.
  toxicity: Broccoli is safe for people, but large amounts upset dogs and can cause bloat and anaemia in cattle and sheep.
  light: Broccoli needs full sun, at least six hours a day, and makes small heads in shade.
  water: Water broccoli at the base with about 25–40 mm a week, above all while the heads form.
  soil: Broccoli grows best in firm, fertile, well-drained loam with plenty of compost.
  lifespan: Broccoli is grown as an annual, though sprouting kinds stand through winter and crop in spring.
  propagation: Propagate broccoli from seed.
  diseases: For disease control in broccoli, use treated seed, well-drained beds and a three-year break from cole crops. Remove diseased leaves, and spray copper oxychloride for black rot and head rot or mancozeb for downy mildew and leaf spot, following the label. Lime against clubroot.
relations:
  is_a: [brassica]
