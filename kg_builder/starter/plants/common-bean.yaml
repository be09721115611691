name: common bean
kind: crop
category: legume
scientific_name: Phaseolus vulgaris
aliases: [green bean, french bean, frenchbean, bush bean, pole bean, snap bean, string bean, kidney bean, pinto bean, navy bean, black bean, haricot bean, rajma, rajmash, राजमा, judía, 菜豆, freanchbean, sugar bean, maharagwe, maharage, bhinzi]
facts:
  description:
    - The common bean is a tender bush or climbing annual grown for green pods and for dry beans such as kidney and pinto.
    - A bean seed has a seed coat, two cotyledons that store food, and an embryo with a tiny root and shoot. When it germinates the root comes out first. Green beans are the unripe pods, and so botanically fruits.
    - The life cycle of a bean plant takes two to four months. The seed swells and sends down a root, the shoot lifts the seed leaves in about a week, flowers open at five to seven weeks, and pods form and dry to give new seeds.
  optimal_rainfall: {text: 500–2000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–4300 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4–9, credit: FAO EcoCrop}
  seed_rate:
    - 50–120 kg/ha for bush kinds, by seed size
    - 25–35 kg/ha for pole kinds
  germination_time: 6–10 days
  germination_temperature: 18–30 °C
  plant_spacing: 8–15 cm
  row_spacing:
    - 30–60 cm for bush kinds
    - 90–120 cm for pole kinds
  optimal_temperature: {text: 16–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–32 °C, credit: FAO EcoCrop}
  time_to_harvest:
    - 50–70 days for green pods
    - 85–125 days for dry beans
  crop_yield:
    - 6–15 t/ha of green pods
    - 1–2.5 t/ha of dry beans
  height:
    - 0.3–0.6 m for bush kinds
    - 2–3 m for pole kinds
  origin:
    - The common bean was domesticated in Mexico and the Andes.
    - India, Brazil, Myanmar and East Africa are among the main growers of dry beans, and China grows the most green beans.
    - Green beans are grown in nearly every country. China grows by far the most, followed by Indonesia, India and Turkey, while Kenya, Morocco and Egypt are big exporters. The plant comes from Central and South America.
    - North Dakota grows the most dry beans in the United States, with Michigan and Minnesota next. Wisconsin leads in green (snap) beans.
  varieties:
    - Well-known common beans include Contender, Provider, Blue Lake, Kentucky Wonder and Arka Komal.
    - {text: "French bean varieties in India include the bush kinds Contender, Arka Komal, Arka Suvidha, Arka Anoop and Pant Anupama, and the pole kinds Kentucky Wonder and Pusa Himlata.", conditions: [South Asia]}
    - Purple-podded beans turn green when cooked, which is normal. Purple streaks on green pods are also natural in kinds such as Rattlesnake, or come from sun.
    - {text: "Popular dry beans include Rosecoco, Mwitemania, Wairimu and Nyota in Kenya, and Gloria and the iron-rich NUA 45 in southern Africa. In wet highlands, staked climbing beans yield two or three times as much as bush kinds.", conditions: [Africa]}
  planting_time:
    - Sow common beans after the last frost, once the soil is above 16 °C; in the Indian plains, sow in autumn or late winter.
    - Sow green beans outside a week or two after the last frost, when the soil is at least 16 °C (60 °F); in cold soil the seed rots. Resow bush beans every three weeks until about two months before the first autumn frost.
    - {text: "In Zimbabwe and Zambia, plant rainfed sugar beans from January to mid-February, so that they flower in cooler weather and ripen dry. In the frost-free lowveld, grow them under irrigation from about April.", conditions: [Southern Africa]}
    - {text: "In Kenya and Uganda, plant beans at the onset of the rains, in March–April and again in September–October. In very wet areas sow a little later, so that the pods ripen in dry weather.", conditions: [East Africa]}
  frost_tolerance:
    - Common beans are killed by frost.
    - Green beans are killed by frost. After a night at -3 °C (27 °F), dark, limp leaves are dead; wait three days, and keep only plants with a firm stem and green buds. Resowing is usually quickest.
  fertilizer:
    - Common beans fix little nitrogen, so field crops typically get 40–120 kg N, 60 kg P2O5 and 40 kg K2O per hectare; go by a soil test.
    - "French bean nodulates poorly, so it needs more nitrogen than other legumes: about 60–90 kg N, 60–80 kg P2O5 and 50 kg K2O per hectare with 20 t of manure. Apply half the nitrogen at sowing and half at flowering."
    - {text: "Give sugar beans about 200–300 kg a hectare of Compound D at planting. They fix little nitrogen, so top-dress about 100 kg of ammonium nitrate just before flowering if they are pale.", conditions: [Southern Africa]}
  pollination: Common beans pollinate themselves, but drop their flowers above about 32 °C.
  lifespan:
    - The common bean is an annual.
    - Bush beans crop for two or three weeks and then fade, though picking clean and watering may bring a second flush. Pole beans start later and go on until frost.
  toxicity: Raw or undercooked common bean seeds cause severe vomiting in people and animals; soak dry beans, boil them hard for at least ten minutes and cook until soft.
  light: Common bean needs full sun, six to eight hours a day.
  water:
    - Water common bean at the base with about 25 mm a week, above all during flowering and pod fill.
    - {text: "Irrigate sugar beans with about 25–35 mm a week, most carefully at flowering and pod filling. Avoid waterlogging and evening overhead watering, and stop when the pods begin to yellow.", conditions: [Africa]}
  soil: Common bean grows best in warm, loose, well-drained loam, and dislikes salty or waterlogged soil.
  planting_method:
    - Sow common bean straight into warm soil, and put up poles for climbing kinds at sowing.
    - For seed treatment of common bean, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
    - To grow green beans in a garden, sow direct 2–3 cm (1 in) deep after the last frost, in full sun. Space bush beans 10 cm apart and pole beans 15 cm apart with a 2 m support. Keep moist from flowering, feed little, and pick every few days.
    - {text: "To grow French bean in India, sow in February–March or July–August in the hills, and September–October or January–February in the plains. Space bush kinds 45 × 10 cm and stake pole kinds. The crop needs manure and about 60:60:50 kg/ha NPK, and pick from 50–60 days.", conditions: [South Asia]}
    - To grow pinto beans, sow 3–4 cm deep and 8–10 cm apart in full sun once the soil is above 16 °C. Water during flowering, give little nitrogen, and leave the pods to dry on the plant, about 90–110 days from sowing, before shelling.
    - {text: "To grow sugar beans or other dry beans, sow 80–100 kg of seed a hectare, 3–5 cm deep, in rows 45–50 cm apart with 7–10 cm between seeds. Weed before flowering and keep out of the field when it is wet. Harvest at 85–110 days.", conditions: [Africa]}
  propagation: French bean is propagated by seed, sown directly 3–5 cm deep where it is to grow, as it transplants badly. Use about 60–75 kg/ha for bush kinds and 25–30 kg/ha for pole kinds.
  diseases:
    - For disease control in a French bean field, sow clean, treated seed, rotate and keep out of the crop when it is wet. Spray mancozeb or carbendazim for anthracnose and angular leaf spot, and hexaconazole for rust, following the label. Uproot plants with mosaic.
    - {text: "The main diseases of sugar beans are rust, angular leaf spot, anthracnose and bacterial blight. Use certified seed and rotate for two or three years. Spray mancozeb for the fungi or copper for blight at the first spots, following the label.", conditions: [Africa]}
  harvest:
    - Green beans are ready to pick when the pods are 10–15 cm (4–6 in) long, about pencil thick, and snap cleanly, before the seeds bulge. That is one or two weeks after flowering. Picking every two or three days keeps them coming.
    - {text: "Pull dry beans when most pods are yellow and dry, in the morning so that they do not shatter. Dry them on a tarpaulin, thresh gently and store airtight against bruchids. A good crop gives 1–2 tonnes a hectare.", conditions: [Africa]}
  spacing: Thin bush beans to one plant every 8–10 cm (3–4 in), snipping the extra where two came up in a hole. Two together still crop acceptably if the holes are 15 cm or more apart.
  size: There are about 1,200–1,800 bean seeds in a pound (2,600–4,000 in a kilogram) for snap and pinto beans. Large kidney beans run to about 900 a pound and small navy beans to over 2,000.
  pests:
    - For pest control in a French bean field, earth up seedlings against stem fly, hand-pick blister beetles with gloves and spray neem for aphids, whitefly and mites. Use Bt or emamectin benzoate for pod borer, following the label.
    - {text: "Bean seedlings that yellow and die with swollen, cracked stem bases have bean stem maggot (bean fly). Sow early on fertile soil, dress the seed with imidacloprid or thiamethoxam, following the label, and earth up so that new roots form.", conditions: [Africa]}
  symptoms:
    - Yellowing in a French bean field is usually stem fly (swollen, cracked base), root rot from waterlogging, nitrogen shortage or mosaic virus. Drain, earth up and top-dress, and uproot mottled plants.
    - {text: "Sugar beans drop their flowers when days pass about 30 °C, the soil is dry or sodden, or thrips are in the blooms. Time planting so that they flower in mild weather, and water evenly.", conditions: [Africa]}
  yield: Bush French bean yields about 8–12 t/ha of green pods and pole kinds 12–20 t/ha. Pick every four or five days, before the seeds bulge.
  weeds: {text: "Weed sugar beans at two to three weeks and again before flowering, when the leaves are dry. S-metolachlor at planting or bentazone on young broadleaf weeds saves labour, following the label. Avoid land recently treated with atrazine.", conditions: [Africa]}
  drought_tolerance: Common bean is sensitive to drought, above all at flowering and as the crop fills.
  shade_tolerance: Common bean does not tolerate shade, and crops poorly with less than six hours of sun.
  uses:
    - Cooked dry beans have about 130 calories, 9 g of protein and 6–9 g of fibre per 100 g. Beans cause wind because gut bacteria ferment sugars in them that we cannot digest.
    - Baked beans are made from small white navy (haricot) beans. Kidney, pinto, black and cannellini beans and green beans are all the same species.
relations:
  is_a: [bean]
  companion_of: [maize, squash]
