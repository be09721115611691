name: pineapple
kind: crop
category: fruit
scientific_name: Ananas comosus
aliases: [ananas, अनानास, piña, 菠萝]
facts:
  description:
    - Pineapple is a tropical bromeliad that bears one fruit above a rosette of stiff leaves.
    - "Pineapples do not grow on trees: each low, spiky plant bears one fruit on a central stalk after 18–24 months. The fruit is 100–200 small berries fused together, and does not get sweeter after picking."
    - A pineapple is a multiple fruit, formed when 100–200 flowers fuse round a core. Its enzyme bromelain tenderises meat and makes the mouth tingle. The fruit gets no sweeter after picking.
  family: Bromeliaceae
  origin:
    - Pineapple comes from South America.
    - The leading producers of pineapple today are Indonesia, the Philippines and Costa Rica.
    - The pineapple was named in English for looking like a pine cone; most other languages call it ananas. It is not native to Hawaii, which grew most of the world's crop in the mid-1900s but grows little today.
    - West Bengal, Assam and Kerala are leading pineapple states of India. Costa Rica is the world's largest exporter, and Hawaii now grows only a small crop.
  varieties:
    - Smooth Cayenne (Kew), Queen, Mauritius and MD-2 are the main pineapples.
    - {text: "The main pineapples in India are Kew or Giant Kew, large and juicy for canning; Queen, smaller, spiny and sweet, famous in Tripura; and Mauritius, grown at Vazhakulam in Kerala.", conditions: [South Asia]}
  planting_method:
    - Plant pineapple suckers or slips about 8–10 cm deep in double rows, keeping soil out of the heart.
    - To grow pineapple, plant 400–500 g suckers or slips in double rows, 30 cm apart with 60 cm between rows and 90 cm between pairs, along the contour on slopes. Weed, mulch and earth up, and feed in splits during the rains. Fruit ripens in 15–20 months; keep one sucker a plant for the ratoon.
    - To make pineapple flower evenly, pour an ethephon solution into the heart of plants with 35–40 leaves, on a dry evening and following the label. Flowers show in about six weeks and fruit ripens about four months later.
  propagation:
    - Pineapples grow from suckers, slips or the leafy top, dried for a few days before planting.
    - To grow a pineapple top, twist it off, strip the lowest leaves and dry it for two days, then set it in gritty mix or shallow water. It roots in about two months. With warmth and sun it fruits in two or three years.
    - Pineapple suckers fruit in about 15–18 months, slips in 20–22 and crowns in 24 or more. Dry them in shade for a week and strip the lowest leaves before planting.
  planting_time:
    - Plant pineapples early or late in the rainy season.
    - {text: "In north-east India, plant pineapple from April to October, avoiding the heaviest rain; in Kerala, in May–June. Kew is grown for canning, Queen for the table and Mauritius in Kerala.", conditions: [South Asia]}
  plant_spacing: 25–45 cm
  optimal_ph: {text: 4.5–8, credit: FAO EcoCrop}
  absolute_ph: {text: 3.5–9, credit: FAO EcoCrop}
  optimal_temperature: {text: 21–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–36 °C, credit: FAO EcoCrop}
  hardiness_zone: 10–12
  time_to_harvest: 15–24 months from planting
  height: 0.8–1.5 m
  crop_yield: 40–80 t/ha
  light: Pineapples need full sun.
  water: Pineapples stand drought but fruit better when watered every week or two in dry weather.
  optimal_rainfall: {text: 800–2500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 550–3500 mm, credit: FAO EcoCrop}
  soil: Pineapples need acid, free-draining sandy loam.
  frost_tolerance: Pineapples are damaged by any frost.
  fertilizer:
    - A pineapple plant typically gets 12–16 g N, 4 g P₂O₅ and 12 g K₂O per crop in split doses; go by a soil test.
    - Each pineapple plant needs about 12 g N, 4 g P2O5 and 12 g K2O per crop, with manure at planting. Put the phosphate in at planting and split the rest three or four times before flowering.
    - Pineapple typically gets 250–450 kg N, 80–120 kg P2O5 and 300–500 kg K2O per hectare; go by a soil test.
  harvest:
    - Cut a pineapple when the base turns yellow, as it gets no sweeter afterwards.
    - A home-grown pineapple is ripe five to seven months after flowering, when it is mostly golden and fragrant. The plant fruits once, then makes suckers that can be potted up.
    - Harvest pineapple when the base begins to yellow and the eyes flatten for distant markets, or half yellow for local sale. Cut it with 5 cm of stalk; it gets no sweeter after picking.
    - Pineapples are harvested by hand all year in the tropics, about five to six months after flowering. A pineapple gets no sweeter once picked, as it has no starch to turn into sugar.
  storage: Pineapples keep for two to three weeks at 8–12 °C.
  pests:
    - Mealybugs and nematodes are the main pineapple pests.
    - For mealybug in pineapple, plant clean suckers, clear grass and destroy ant nests. Spray neem oil or Lecanicillium into the leaf bases, following the label. Remove wilted, reddened plants.
  diseases:
    - Pineapples get heart rot, root rot and mealybug wilt.
    - For heart rot in pineapple, improve drainage, keep soil out of the crowns and dip suckers in metalaxyl-mancozeb before planting, following the label. Reddish, wilting leaves point to mealybug wilt; control the ants and mealybugs.
  container:
    - A pineapple will fruit in a 20-litre pot in a warm, bright place.
    - A potted pineapple needs the sunniest window, 18–30 °C (65–86 °F) and free-draining mix, watered when dry and fed monthly in summer. Old outer leaves brown naturally; a centre that pulls out has rotted. Seeds sprout in one to six months with warmth.
  uses:
    - Pineapple is grown for fruit that is eaten fresh, canned or juiced.
    - Pineapple has about 50 calories per 100 g and is rich in vitamin C and manganese.
  lifespan: Pineapple is a perennial whose shoots each fruit once, with suckers giving one or two further crops.
  toxicity: Ripe pineapple is safe to eat, but unripe fruit irritates the mouth and is a strong purgative.
  pruning: Pineapple needs no pruning, but after harvest remove all but one or two suckers.
  weeds:
    - Weed pineapple often in its first year or plant it through mulch, as it competes poorly.
    - For weed control in pineapple, clear perennial grasses before planting and mulch with leaves or black plastic. Hand-weed three or four times a year, or apply diuron just after planting where approved, following the label.
  pollination: Pineapple fruits without pollination, which only makes it seedy.
  symptoms:
    - "A small indoor pineapple that is browning usually has too little light and warmth, or a base kept too wet. Tug a centre leaf: if it holds, move the plant to full sun in gritty mix and water when dry. If the centre pulls out, it has rotted."
    - A pineapple top that browns at the outer leaves while rooting is normal, so long as the centre stays green and firm. Rot starts from fruit flesh left on the base, so trim it clean and dry it first.
    - Reddish-yellow pineapple leaves come from drought, cold or nitrogen shortage, or from mealybug wilt if the tips die and the roots are rotten. If the central leaves pull out and smell, it is heart rot from poor drainage.
  flowering: To make a pineapple plant flower once it is about two years old and 60 cm across, enclose it in a clear bag with a ripe apple for a week, out of direct sun. A bud should show in two or three months.
  yield: Pineapple yields about 50–80 t/ha at 40,000–50,000 plants a hectare, and far less at the wide spacing used on hill slopes. Ratoon fruit is smaller, so replant after two ratoons.
  temperature:
    - To prevent sunburn on pineapple fruit, tie the leaves over it or cover it with dry straw in the last two months.
    - Pineapples need a frost-free tropical climate, about 20–30 °C, with sun, 1,000–1,500 mm of rain and light, acid, well-drained soil.
  drought_tolerance: Pineapple is drought tolerant once established, but yields more with water in long dry spells.
  reproduction: Pineapples are reproduced vegetatively, from the leafy crown, slips or suckers. Wild ones are pollinated by hummingbirds and form small, hard seeds.
