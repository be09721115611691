name: zucchini
kind: crop
category: vegetable
scientific_name: Cucurbita pepo
aliases: [courgette, marrow, baby marrow, zuchini, calabacín, 西葫芦]
facts:
  description:
    - Zucchini is a bushy summer squash picked while young and tender.
    - Zucchini and courgette are the same summer squash, picked young, and a marrow is one left to grow large. It is botanically a fruit, and its flowers are edible.
  optimal_rainfall: {text: 600–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2800 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 5.5–6.8, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.3, credit: FAO EcoCrop}
  seed_rate: 3–6 kg/ha
  plant_spacing: 60–90 cm
  row_spacing: 90–150 cm
  optimal_temperature: {text: 17–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 6–40 °C, credit: FAO EcoCrop}
  time_to_harvest: 45–60 days from sowing
  crop_cycle: {text: 40–100 days, credit: FAO EcoCrop}
  crop_yield: 20–45 t/ha
  height: 0.5–0.9 m
  origin: Zucchini was bred in Italy from American squashes.
  varieties: Well-known zucchinis include Black Beauty, Defender, Cocozelle and Gold Rush.
  pruning:
    - Cut old or mildewed lower leaves off zucchini to let air in.
    - Zucchini needs no pruning, but you can cut off old, yellow or mildewed leaves below the lowest fruit, close to the stem. Take only a few at a time. Never cut the growing tip.
  harvest:
    - Cut zucchini at 15–20 cm long, every day or two, to keep the plant cropping.
    - Zucchini are best cut at 15–20 cm (6–8 in), only four to eight days after the flower opens. Oversized ones are edible stuffed or grated, but slow the plant. Male flowers can be picked to eat.
  storage: Zucchini keeps about a week in a fridge.
  container:
    - Grow one zucchini plant in a pot of 40 litres or more.
    - Grow one compact zucchini in a pot at least 45 cm (18 in) wide, in rich potting mix and full sun. Water daily in summer and feed weekly once it flowers.
  toxicity:
    - Zucchini is safe for people and dogs, but never eat one that tastes very bitter, as it can cause severe vomiting and diarrhoea even when cooked.
    - Never eat a zucchini or squash that tastes very bitter, even cooked. The bitterness is cucurbitacin, which causes severe stomach upsets and turns up mostly in self-sown plants or saved seed. Pull that plant out.
  planting_method:
    - Sow two or three zucchini seeds per spot in warm soil enriched with compost, and thin to the strongest one or two.
    - To grow zucchini (courgettes), plant after frost in full sun and rich soil, 90 cm (3 ft) apart or one to a 40-litre (10-gallon) pot. Water deeply at the base two or three times a week, feed fortnightly from flowering, and cut the fruit at 15–20 cm, every couple of days.
    - To grow zucchini vertically, put in a stout 1.2–1.5 m stake at planting and tie the main stem to it every 10–15 cm, removing leaves below the lowest fruit. It saves space and reduces mildew.
    - {text: "To grow summer squash (chappan kaddu) in north India, sow from mid-January to February, or earlier under low tunnels, at about 100 × 60 cm. Pusa Alankar, Australian Green and Punjab Chappan Kaddu 1 are good varieties. Pick from 50–60 days.", conditions: [South Asia]}
  symptoms:
    - "When something is wrong with a zucchini plant, match the sign: yellow, limp leaves mean wet, cold or hungry roots; white powder is mildew; sudden wilt with sawdust at the stem base is vine borer; small rotting fruit is poor pollination. Old leaves dying is normal if the centre is green."
    - Yellow zucchini leaves are normal when only the oldest go. General yellowing means too little nitrogen, too small a pot, or cold, waterlogged soil, as after a week of rain. Let the soil drain, cut off the worst leaves and give a balanced feed.
    - "Silvery-white patches along the veins of zucchini leaves are natural markings and do not rub off. Powdery mildew makes floury round spots anywhere on the leaf that do wipe off. Only mildew needs action: remove the worst leaves and use potassium bicarbonate or sulphur, following the label."
    - Small zucchini that yellow and rot from the tip, sometimes with grey or black mould, were usually not pollinated or stayed wet. Remove them and the spent flowers. Dab pollen from a male flower into each female in the morning, and water evenly at the base.
    - Zucchini flowers that fall off without fruit are usually males, on thin stalks, which open for a week or two before any females. This is normal. Females have a tiny fruit behind the petals and open for one morning.
    - Wilting zucchini sprouts are usually too wet, chilled, or shocked by sudden sun or transplanting. Keep them warm and lightly shaded and water when the surface dries. A thin, brown stem base means damping off, so sow again.
    - A zucchini's first two leaves are smooth ovals, and its first true leaf is often rounder and less lobed than later ones, or a little misshapen. This is normal as long as new leaves come green.
    - A zucchini stem that splits or flops over at the base is common as the plant gets heavy, and usually heals. Heap soil over the split so that it roots. Holes with wet sawdust-like frass mean vine borer instead.
    - Zucchini with mottled, narrow, distorted leaves and bumpy, blotched fruit have a mosaic virus spread by aphids. There is no cure. Pull the plant and resow a resistant variety.
    - A large zucchini plant that wilts suddenly, with a hole and sawdust-like frass near the base, has squash vine borer. Slit the stem lengthwise, remove the grub and bury the wound in moist soil. Sow a replacement in midsummer.
    - Zucchini that are fat at one end and pointed at the other were only partly pollinated. They are fine to eat if not rotting. Hand-pollinate in dull or wet weather.
    - Zucchini with only female flowers, common at the start of a cool season, cannot set fruit until males open. It balances out in a week or two. Pick and eat the unpollinated babies before they rot.
  pests:
    - Zucchini and cucumber seedlings being eaten with no pest in sight are usually victims of slugs, earwigs, pillbugs or cutworms at night, or of cucumber beetles and birds by day. Look by torchlight, use collars and mesh, and scatter iron phosphate bait, following the label.
    - Clusters of shiny bronze eggs on zucchini leaves are squash bug eggs; crush them or lift them off with tape. Upright yellow eggs are usually ladybirds'. Single flat brown eggs at the stem base belong to the vine borer.
    - For pest control in zucchini, guard seedlings from slugs and keep plants under mesh until they flower, against vine borers, squash bugs and cucumber beetles. Then check stems and leaf undersides twice a week and crush eggs.
  frost_tolerance:
    - Zucchini survives nights of 5–9 °C (the 40s °F) but stalls, so cover young plants. Fleece or a sheet can lie on the leaves; plastic needs hoops or stakes to hold it clear, and must come off in the morning. Frost kills them.
    - Zucchini is frost tender, so sow or plant it out only after the last frost.
  pollination:
    - To hand-pollinate zucchini, pick a male flower, on a thin stalk, early in the morning, strip its petals and rub it on the centre of a female, which has a tiny fruit behind it. With only females open, borrow a male from another summer squash.
    - Cross-pollination does not change this year's courgettes or squash, only the plants grown from their seed. Odd or bitter fruit comes from saved or self-sown seed that crossed with a gourd the year before. Buy fresh seed, and never eat a very bitter fruit, as it is poisonous.
  yield: One healthy zucchini plant gives two to four fruits a week at its peak, so two or three plants are enough for a family and also improve pollination.
  diseases: For disease control in zucchini, give each plant 90 cm in full sun, water the soil only, and remove mildewed leaves and rotting fruit. Treat mildew early with potassium bicarbonate, following the label, and pull plants with mosaic virus.
  water: Water zucchini deeply at the base two or three times a week in dry weather, and pots daily. Mulch, and keep the crown dry. Irregular water gives rotten-ended or misshapen fruit.
  fertilizer:
    - "Zucchini are hungry: dig a bucket of compost into each planting spot, and give tomato feed every 10–14 days once fruit forms. Too much nitrogen gives leaves at the expense of fruit."
    - Zucchini typically gets 80–120 kg N, 50–80 kg P2O5 and 60–100 kg K2O per hectare; go by a soil test.
  transplanting: Plant zucchini out at two or three true leaves, after frost and a week's hardening off, without disturbing the roots. A leggy stem can be buried up to the seed leaves in well-drained soil.
  lifespan: Zucchini plants crop hard for about two months, then sprawl and decline with mildew. Sow a second plant in early to mid summer for autumn fruit.
  drought_tolerance: Zucchini is sensitive to drought, above all at flowering and as the crop fills.
  shade_tolerance: Zucchini does not tolerate shade, and crops poorly with less than six hours of sun.
  uses: Zucchini (courgette) is about 95% water, with 17 calories per 100 g and some vitamin C and potassium. The skin, seeds and flowers are all edible.
relations:
  is_a: [squash]
