name: sunflower
kind: crop
category: oilseed
scientific_name: Helianthus annuus
aliases: [surajmukhi, sun flower, सूरजमुखी, girasol, 向日葵, alizeti, mpendadzuwa, maringazuva]
facts:
  description:
    - Sunflower is a tall annual with large flower heads, grown for seed, oil and ornament.
    - Sunflower seeds develop in the central disc of the head, which is made of hundreds of tiny florets. The ovary at the base of each pollinated floret becomes one seed, so a large head holds 1,000–2,000.
    - Young sunflowers follow the sun from east to west each day, which is called heliotropism; open flowers stay facing east. The sunflower is the state flower of Kansas.
    - "The life cycle of a sunflower takes three to four months: germination in about a week, leaf and stem growth, a bud at five to eight weeks, flowering for two or three weeks, and a month of seed ripening. The plant then dies."
  family: Asteraceae
  sowing_depth: 2.5–4 cm
  seed_rate: 5–10 kg/ha
  germination_time: 6–12 days
  germination_temperature: 15–30 °C
  plant_spacing: 20–45 cm, or 60 cm for giants
  row_spacing: 60–75 cm
  optimal_ph: {text: 6–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 17–34 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–45 °C, credit: FAO EcoCrop}
  time_to_harvest: 85–125 days for seed
  crop_cycle: {text: 70–200 days, credit: FAO EcoCrop}
  crop_yield: 1–3 t/ha
  height: 0.4–3.5 m, from dwarf to giant kinds
  origin:
    - Sunflower comes from North America.
    - The leading producers of sunflower today are Russia and Ukraine.
    - North Dakota and South Dakota grow the most sunflowers in the United States, although Kansas is called the Sunflower State. Karnataka leads in India.
  uses:
    - Sunflowers give cooking oil, edible seed, bird food and cut flowers.
    - Sunflower seeds are about half oil and a fifth protein, and very rich in vitamin E. Small black seeds are pressed for oil, while large striped ones are roasted as snacks.
    - Sunflower oil is made by hulling, crushing and pressing the seeds, then refining the oil. About 2.5 kg of seed gives 1 kg of oil, and the leftover meal feeds livestock.
  varieties:
    - Garden sunflowers include Mammoth, Autumn Beauty and the dwarf Teddy Bear; KBSH 44 and DRSH 1 are Indian oil hybrids.
    - {text: "Sunflower hybrids for India include KBSH 44, KBSH 53, DRSH 1 and LSFH 171 in the south and centre, and PSH 1962 and PSH 2080 in the north-west.", conditions: [South Asia]}
  planting_method:
    - Sow sunflowers directly, guard the seedlings from birds and slugs, and stake tall kinds.
    - For seed treatment of sunflower, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
    - To grow sunflower as an oilseed, dibble 2–2.5 kg of hybrid seed per acre 4 cm deep at 60 × 30 cm, and thin to one plant at two weeks. Earth up at knee height, irrigate at budding, flowering and seed filling, and harvest when the backs of the heads turn yellow.
    - To grow sunflowers in a garden, sow or plant them out after the last frost in full sun, 30–60 cm (1–2 ft) apart, and guard young plants from slugs and birds. Water deeply each week. Stake tall kinds early, by the time they are about 60–90 cm (2–3 ft) high.
    - {text: "To grow sunflower in Africa, sow about 5 kg of seed a hectare, 3–4 cm deep, at 75–90 × 25–30 cm. Time it to ripen in dry weather and weed for the first six weeks. The crop stands drought better than maize and matures in 90–130 days.", conditions: [Africa]}
  planting_time:
    - Sow sunflowers after the last frost, in soil above 10 °C; in India they grow in kharif, rabi and spring.
    - {text: "In north India, sow sunflower from January to mid-February. In the south, sow in July–August, October–November or January, so that flowering misses heavy rain.", conditions: [South Asia]}
    - {text: "In Zimbabwe and Zambia, plant sunflower from December to mid-January. The crop is a useful choice when it is too late for maize.", conditions: [Southern Africa]}
  flowering:
    - Sunflowers bloom about 55–90 days after sowing.
    - Sunflowers bloom about 60–100 days after sowing, depending on the variety, and each head lasts two to three weeks. Young plants follow the sun, and open heads settle facing east. Small plants with tiny flowers were crowded or pot bound.
  light: Sunflowers need six to eight hours of direct sun.
  water:
    - Water sunflowers deeply once a week, most of all at budding, flowering and seed filling.
    - Irrigate field sunflower every 8–10 days in hot weather on light soil, and about every 20 on black soil. Never let it go dry at budding, flowering or seed filling.
  optimal_rainfall: {text: 600–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1600 mm, credit: FAO EcoCrop}
  soil:
    - Sunflowers like deep, well-drained soil.
    - For field preparation for sunflower, plough once, harrow twice and mix in about 10 tonnes of farmyard manure per hectare. Form ridges 60 cm apart and dibble the seed on their sides.
  frost_tolerance:
    - Sunflower seedlings stand a light frost, but older plants do not.
    - "Sunflower seedlings survive light frost, to about −3 °C (27 °F), but older plants are more tender. After a freeze wait three or four days: if the stem and growing tip are firm the plant will recover. If the tip is black it may branch, but resowing is quicker."
  fertilizer:
    - Sunflowers typically get 60–90 kg N, 60 kg P2O5 and 30–60 kg K2O per hectare; go by a soil test.
    - Hybrid sunflower as a field crop needs about 60–90 kg N, 60 kg P2O5 and 30–40 kg K2O per hectare, with half the nitrogen at sowing and half at 30 days. Gypsum at sowing raises the oil content, and a boron spray as the petals open improves seed set.
    - {text: "Give sunflower 150–250 kg a hectare of compound fertiliser, preferably with boron, kept off the seed. Top-dress 50–100 kg of AN or CAN at knee height. Use the higher rates where rainfall is good.", conditions: [Africa]}
  pruning: Deadhead branching sunflowers for more blooms, but never pinch single-headed kinds.
  harvest:
    - Cut sunflower heads when their backs turn yellow-brown, dry them and rub out the seed.
    - To save garden sunflower seeds, cover the head with mesh once the petals fall, and cut it when the back turns yellow-brown. Dry it for two or three weeks, then rub out the seeds.
    - {text: "Harvest sunflower when the backs of the heads turn yellow-brown, before birds take the seed. Dry the heads on a rack, beat out the seed and dry it well. Expect 1–2 tonnes a hectare, and about a litre of oil from 4 kg of seed.", conditions: [Africa]}
    - {text: "Sunflower fields bloom in July and August in Europe and the northern United States, and the seed is harvested by combine in September and October.", conditions: [North America, Europe]}
  storage: Dry sunflower seed to 9% moisture or less before storing it.
  pests:
    - The main pests of sunflower are birds, head borers, cutworms, leafhoppers and slugs.
    - For pest control in field sunflower, treat the seed with imidacloprid against jassids and thrips, and pick off clusters of caterpillars. For head borer, spray NPV, Bt or chlorantraniliprole in the evening, following the label. Scare parrots as the seed fills.
    - Sunflower seedlings are eaten by slugs, birds, rabbits, squirrels and cutworms. Cover each with a cut-off bottle or mesh until about 30 cm (1 ft) tall. One that still has its growing tip will recover; a bare stalk will not.
    - The flower or head borer of sunflower is the Helicoverpa caterpillar, which eats the developing seeds. Set pheromone traps, pick off large larvae and spray NPV or Bt on small ones, or chlorantraniliprole if severe, following the label. Spray in the evening to spare bees.
    - Sucking pests of sunflower are jassids, whitefly and thrips, and thrips spread necrosis virus. Treat the seed with imidacloprid, sow a border of sorghum and clear parthenium. Spray before flowering only, following the label, to protect bees.
  diseases:
    - The main diseases of sunflower are alternaria blight, downy mildew, rust and head rot.
    - For disease control in field sunflower, rotate for three years and treat the seed with metalaxyl against downy mildew. Spray mancozeb or propiconazole for leaf blight, rust and head rot, following the label. Clear parthenium and control thrips to limit necrosis virus.
    - Root and collar rot makes sunflower wilt and ripen early, with a dark or mouldy stem base. Treat the seed with Trichoderma, avoid both drought and standing water, remove sick plants and rotate with cereals.
  toxicity: Sunflowers are not poisonous to people, dogs, cats or horses.
  pollination: Sunflowers are pollinated by bees, and poor pollination leaves empty seeds.
  lifespan: The common sunflower is an annual.
  container:
    - Grow dwarf sunflowers in 8–10 litre pots; giants need 40 litres or open ground.
    - Grow one tall sunflower in a pot of at least 20–30 litres (5–8 gallons), or one dwarf in a 20 cm (8 in) pot. Several in one pot will stay short with small heads. Snip off the extras, or separate them while very young.
    - A potted dwarf sunflower needs full sun and water almost daily, and flowers for only a few weeks. Remove faded heads so that the side buds open. The plant is an annual and will not come back.
  propagation: Sunflower is grown from seed.
  companions: Rotate sunflower with cereals or pulses, leaving three to four years between sunflower crops.
  weeds:
    - Weed sunflower about three weeks after sowing, and again two to three weeks later.
    - For weed control in field sunflower, spray pendimethalin within two days of sowing, following the label, and hoe at about 20 and 40 days.
  symptoms:
    - Empty seeds in sunflower come from poor pollination, lack of boron or drought at flowering. Keep one or two beehives per acre, or rub the heads gently with a soft cloth on alternate mornings for ten days. Irrigate, and avoid insecticides during bloom.
    - Sunflower seedlings that are tall, thin and falling over need much more light. Move them outdoors into sun as soon as you can harden them off, tie them loosely to a small stick, and plant them a little deeper. Sowing direct gives sturdier plants.
    - Brown spots on a garden sunflower's lower leaves are usually fungal leaf spot, and powdery brown or black pustules are rust; remove those leaves and water at the base. Brown edges mean dry soil or too small a pot. A blackened, soft bud has rot or grubs and should be cut off.
    - A sunflower head naturally droops and loses its petals as the seeds fill, and the lower leaves yellow. Single-headed kinds then die and do not rebloom; branching kinds go on if deadheaded. Limp leaves on a hot day mean that it needs water.
    - A sunflower with a bent stem can be splinted with a cane and tape. If the top is snapped or eaten off, branching varieties make side flowers, but single-stemmed ones usually do not.
    - {text: "Empty sunflower seeds come from too few bees, drought at flowering, boron shortage or recycled hybrid seed. Keep hives nearby, do not spray in bloom and buy fresh seed.", conditions: [Africa]}
    - A sunflower with several heads is a branching variety or lost its tip when young, and is healthy. A heavy head that bows as the seeds fill is also normal.
  drought_tolerance: Sunflower is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
  shade_tolerance: Sunflower does not tolerate shade, so grow it on open ground clear of trees.
  temperature: Sunflowers grow best in a sunny climate with warm, fairly dry summers, about 20–28 °C, on deep, well-drained soil. The wild plant's habitat is open prairie and roadsides.
  reproduction: Sunflowers reproduce by seed. Bees pollinate the tiny florets, each of which makes one seed, up to 1,000–2,000 to a head. The seeds are dispersed by falling and by birds and rodents.
