name: turmeric
kind: crop
category: spice
scientific_name: Curcuma longa
synonyms: [Curcuma domestica]
aliases: [haldi, manjal, pasupu, हल्दी, cúrcuma, 姜黄, termeric, turmaric]
facts:
  description:
    - Turmeric is a broad-leaved tropical perennial grown for its orange rhizome.
    - Turmeric powder is the plant's rhizome, or underground stem, boiled, dried and ground. Its yellow colour comes from curcumin.
  family: Zingiberaceae
  sowing_depth: 5–7 cm
  seed_rate: 2000–2500 kg/ha of rhizomes
  germination_time: 20–45 days to sprout
  plant_spacing: 20–30 cm
  row_spacing: 30–60 cm
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–28 °C, credit: FAO EcoCrop}
  time_to_harvest: 7–9 months
  crop_yield: 20–35 t/ha fresh
  height: 0.6–1.2 m
  origin:
    - Turmeric comes from southern Asia.
    - Most of the world's turmeric crop is grown in India.
    - Maharashtra, Telangana, Karnataka and Tamil Nadu are leading turmeric states of India, with major markets at Sangli, Nizamabad and Erode.
  uses: Turmeric is a spice and a yellow dye.
  varieties:
    - Indian turmerics include Lakadong, Megha Turmeric 1, IISR Pratibha, Salem and Rajendra Sonia.
    - {text: "For high curcumin in India grow Lakadong or Megha Turmeric 1 in Meghalaya, or IISR Pratibha, IISR Pragati or Roma elsewhere. Tamil Nadu grows BSR 2, CO 2, Erode local and Salem local, and Maharashtra Salem and Phule Swarupa.", conditions: [South Asia]}
  planting_method:
    - Plant healthy mother or finger rhizomes of turmeric on ridges or raised beds and mulch them.
    - For seed treatment of turmeric, choose firm, healthy rhizomes, dip them in a locally approved Trichoderma product or fungicide, following its label, and dry them in shade.
    - To grow turmeric, plant 2,000–2,500 kg/ha of treated rhizomes on ridges or raised beds at 45 × 20 cm with the first rains. Add 25–30 t/ha of manure, mulch with leaves, and weed, top-dress and earth up two or three times. Lift at 7–9 months when leaves dry.
    - For field preparation in turmeric, plough three or four times, mix in 25–30 t/ha of manure and lime acid soil. Form ridges 45–60 cm apart for irrigated crops, or raised beds 1 m wide where rain is heavy.
  planting_time:
    - Plant turmeric with the pre-monsoon showers, or start it indoors in early spring.
    - {text: "In India, plant turmeric in April–May in the north-east and Kerala, May–June in Tamil Nadu, Telangana and Maharashtra, and late April to May under irrigation in the north.", conditions: [South Asia]}
  light: Turmeric grows in sun or light shade.
  water:
    - Water turmeric every 7–10 days in dry weather, and stop a few weeks before harvest.
    - "Irrigate turmeric before and after planting, then every 7–10 days in dry weather: about 15–20 times on clay and up to 40 on sandy loam. Stop a month before harvest."
    - Turmeric rots in waterlogged soil. Grow it on ridges or raised beds, clear the drains before the monsoon and let off standing water the same day.
  optimal_rainfall: {text: 1000–2000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 800–3000 mm, credit: FAO EcoCrop}
  soil: Turmeric likes loose, fertile, well-drained loam.
  frost_tolerance: Frost kills turmeric leaves, and the rhizomes die if they freeze.
  fertilizer:
    - Turmeric typically gets 25–30 t of manure, 60–120 kg N, 50 kg P2O5 and 60–120 kg K2O per hectare; go by a soil test.
    - Give turmeric all its phosphate with the manure and neem cake at planting. Split the nitrogen and potash into three top dressings at about 45, 90 and 120 days, earthing up after each. Add 25 kg/ha of zinc sulphate on deficient soil.
    - For organic turmeric, apply 20–30 t/ha of farmyard manure and 2 t/ha of neem cake at planting and mulch with green leaves. Top-dress vermicompost and wood ash at 45 and 90 days.
    - To improve growth and rhizome size in turmeric, top-dress nitrogen and potash at about 30, 60, 90 and 120 days, earthing up and renewing the mulch. Spray 0.5% ferrous sulphate and zinc sulphate if young leaves are pale.
  harvest:
    - Lift turmeric when the leaves dry, boil the fingers for 45–60 minutes and sun-dry them for 10–15 days.
    - To cure turmeric, boil the fingers in clean water within two or three days of harvest until soft, about 45–60 minutes. Sun-dry them on a clean floor for 10–15 days until they snap, then polish in a drum. Expect about a fifth of the fresh weight.
  storage:
    - Keep seed turmeric under leaves or sand in a cool, airy, shaded place.
    - To store cured turmeric, dry it to about 10% moisture and keep it in clean, lined sacks on pallets in a dark, dry room. Check monthly for beetles and sun it again if needed.
  pests:
    - The main pests of turmeric are shoot borer, rhizome scale and thrips.
    - For pest control in turmeric, cut out shoots bored by caterpillars, discard seed rhizomes with scale, and spray neem oil under the leaves for thrips and lace wing bugs, following the label. Neem cake at planting reduces nematodes.
    - Sucking pests of turmeric are thrips, lace bugs and scale, which roll and pale the leaves or shrivel rhizomes. Plant clean rhizomes and spray neem or dimethoate under the leaves, following the label.
  diseases:
    - The main diseases of turmeric are rhizome rot, leaf blotch and leaf spot.
    - For disease control in turmeric, plant treated seed on well-drained ridges and rotate. For leaf spot and leaf blotch, remove affected leaves and spray mancozeb or propiconazole; for rhizome rot, drench with copper oxychloride, following the label.
    - For leaf blotch in turmeric, with many small yellow-brown spots, or leaf spot, with larger grey-centred ones, remove the worst leaves and spray mancozeb or propiconazole at first sight, following the label.
  container:
    - Grow turmeric in a pot at least 30 cm wide and deep.
    - To grow turmeric in a pot, plant fresh rhizomes 5 cm deep in spring and keep them warm and barely moist until they shoot, which can take two months. Harvest when the leaves die down, eight to ten months later.
  propagation: Propagate turmeric from pieces of rhizome with one or two buds each.
  lifespan: Turmeric is a perennial that is usually lifted and replanted each year.
  pollination: Turmeric needs no pollination, because it is grown from rhizomes.
  toxicity: Turmeric rhizome is safe for people in food amounts, and the plant is not known to be poisonous to dogs or cats.
  companions:
    - Rotate turmeric with rice, pulses or maize, and do not grow it straight after ginger.
    - Onion, coriander, chilli, maize or pigeon pea can be intercropped with turmeric, and turmeric itself grows well in the light shade of coconut or young orchards.
  weeds:
    - Weed turmeric about 60, 90 and 120 days after planting, and keep the beds mulched.
    - For chemical weed control in turmeric or ginger, spray pendimethalin or oxyfluorfen on moist soil within three days of planting, where approved, following the label. Then mulch, and hand-weed before each top dressing.
  symptoms: Yellow turmeric leaves with a soft collar mean rhizome rot; drain and remove those clumps. Pale young leaves with green veins on limy soil mean iron shortage, helped by ferrous sulphate sprays. Brown spots are leaf spot or blotch. General yellowing after seven months is ripening.
  yield: To get bigger turmeric rhizomes, plant mother rhizomes early on ridges, mulch, give potash in splits up to 120 days and earth up. Keep the soil moist but drained, and control leaf blotch so that leaves stay green.
  drought_tolerance: Turmeric is sensitive to drought and needs steady moisture to crop well.
  shade_tolerance: Turmeric tolerates shade, and is often grown under taller trees.
  temperature: Turmeric needs a hot, humid tropical climate, about 20–35 °C, with 1,500 mm of rain or irrigation over seven to nine months, and well-drained loam.
  reproduction: Turmeric reproduces vegetatively from pieces of its rhizome, each with a bud or two. The plant is nearly sterile and seldom sets seed.
