name: bottle gourd
kind: crop
category: vegetable
scientific_name: Lagenaria siceraria
synonyms: [Lagenaria vulgaris]
aliases: [lauki, ghiya, dudhi, calabash, bottlegourd, sorakaya, birdhouse gourd, लौकी, 葫芦]
facts:
  description: Bottle gourd is a vigorous, white-flowered climber with pale green fruit.
  optimal_rainfall: {text: 1200–1800 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 700–2800 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 5.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–7.5, credit: FAO EcoCrop}
  sowing_depth: 2–3 cm
  seed_rate: 3–6 kg/ha
  germination_time: 6–14 days
  plant_spacing: 60–150 cm
  row_spacing: 200–300 cm
  optimal_temperature: {text: 19–27 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 12–38 °C, credit: FAO EcoCrop}
  time_to_harvest: 55–80 days
  crop_cycle: {text: 60–120 days, credit: FAO EcoCrop}
  crop_yield: 25–50 t/ha
  origin: Bottle gourd comes from Africa.
  uses:
    - Young bottle gourds are cooked, and ripe ones are dried for containers and instruments.
    - Bottle gourd (lauki) is about 95% water, with some 14 calories per 100 g. Never eat or juice one that tastes bitter, as it can cause severe poisoning.
  varieties:
    - Indian bottle gourds include Pusa Naveen, Arka Bahar and Kashi Ganga.
    - {text: "Good bottle gourd varieties in India are Pusa Naveen, Pusa Samridhi, Pusa Summer Prolific Long, Kashi Ganga, Narendra Rashmi, Arka Bahar and Samrat (long), and Pusa Sandesh and Punjab Komal (round to oblong).", conditions: [South Asia]}
  planting_method:
    - Soak bottle gourd seed overnight, sow it in manured pits and train the vines over a strong trellis.
    - To grow bottle gourd, sow 4–5 kg/ha of soaked seed in manured pits 1 m apart in rows 2.5–3 m apart. Give about 80:50:50 kg/ha NPK, water every five days in summer, train it on a bower and cut tender fruit from about 60 days.
  fertilizer:
    - Bottle gourd typically gets 60–100 kg N, 50 kg P2O5 and 50 kg K2O per hectare; go by a soil test.
    - For bottle gourd, mix 20 t of farmyard manure, 50 kg P2O5, 50 kg K2O and half of 80 kg N per hectare into the pits. Top-dress the remaining nitrogen when the vines run and at first fruit set.
    - For better growth and more fruit in bottle gourd, top-dress about 20 kg urea per acre as vines run and again at first fruit set. Pinch the main shoot, as side branches carry more female flowers.
  pruning:
    - Pinch the main bottle gourd vine at about 2 m, as side shoots bear more female flowers.
    - In 3G cutting of bottle gourd, pinch the main vine at about 2 m, then pinch its side shoots after 10–12 leaves. The third-generation branches that follow carry more female flowers.
  harvest: Cut bottle gourds while a fingernail still pierces the skin easily.
  pollination: Bottle gourd flowers open in the evening for moths, so hand-pollinate at dusk if fruit fails to set.
  toxicity: Never eat or juice a bottle gourd that tastes bitter, as it can cause severe and even fatal poisoning.
  lifespan: Bottle gourd is an annual vine.
  size: Bottle gourd vines run for 5 m or more.
  storage: Bottle gourd keeps for one to two weeks in a cool place when picked tender.
  planting_time: {text: "In north India, sow bottle gourd (lauki, ghiya) in February–March for summer and June–July for the rainy crop; protected or riverbed crops go in during November–December. In south India sow in January or July, and in the hills in April–May.", conditions: [South Asia]}
  pests: For insect pest management in bottle gourd, hand-pick red pumpkin beetles from seedlings, hang cue-lure traps for fruit fly and bury stung fruit. Use yellow sticky traps and neem for aphids, whitefly and leaf miner, and Bt for caterpillars, following the label.
  symptoms:
    - "Small bottle gourds that yellow and drop were either not pollinated or stung by fruit fly. Cut one open: if there are maggots, trap the flies and bag the fruit. If it is clean, hand-pollinate in the evening and water evenly."
    - Yellowing bottle gourd leaves are usually downy mildew (angular patches), mosaic (mottled, puckered tips), waterlogging or nitrogen shortage (even paleness). Drain and top-dress, uproot mosaic vines and spray mancozeb for mildew, following the label.
    - Bottle gourd fruit rotting from the tip is usually fruit fly, failed pollination or fungal rot from lying on wet soil. Remove it, lift vines onto a bower, trap the flies and spray copper oxychloride if white mould appears, following the label.
    - Small bottle gourds that yellow and drop were usually not pollinated or were stung by fruit fly. Hand-pollinate in the evening when the white flowers open, hang cue-lure traps and water evenly. Male flowers fall naturally.
  diseases: For disease control in bottle gourd, use treated seed, a bower and good drainage. Spray mancozeb for downy mildew, anthracnose and gummy stem blight, and hexaconazole for powdery mildew, following the label. Uproot vines with mosaic or wilt.
  weeds: For weed control in bottle gourd, pumpkin and other spreading gourds, hoe shallowly two or three times in the first 45 days, before the vines cover the ground. Straw or plastic mulch is safer than herbicide.
  water: Irrigate bottle gourd every 4–5 days in summer and only in dry spells during the rains, through furrows so that vines and fruit stay dry.
  soil: For field preparation for bottle gourd, plough well and make channels 2.5–3 m apart, with pits every 60–90 cm along them. Mix 5–10 kg of rotted manure into each pit.
  frost_tolerance: Bottle gourd is frost tender, so sow or plant it out only after the last frost.
  shade_tolerance: Bottle gourd does not tolerate shade, and crops poorly with less than six hours of sun.
relations:
  is_a: [cucurbit]
