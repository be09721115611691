name: chickpea
kind: crop
category: legume
scientific_name: Cicer arietinum
aliases: [gram, bengal gram, chana, channa, kabuli chana, chick pea, garbanzo, garbanzo bean, harbhara, चना, 鹰嘴豆]
facts:
  description:
    - Chickpea is a small, bushy, cool-season pulse that grows well on stored soil moisture.
    - Chickpeas, garbanzo beans, Bengal gram and chana are the same crop, with one or two seeds to a pod. Desi types are small and brown and kabuli types large and cream. Besan is their flour.
    - Chickpeas grow in short, puffed-up pods on a bushy plant 20–60 cm tall with feathery leaves. Chickpea (gram) is a dicot with a taproot, whose nodules fix nitrogen.
  family: Fabaceae
  sowing_depth: 5–10 cm
  seed_rate:
    - 60–80 kg/ha for desi types
    - 100–120 kg/ha for kabuli types
  germination_time: 7–14 days
  plant_spacing: 10–15 cm
  row_spacing: 30–45 cm
  optimal_ph: {text: 6–8.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.7–9.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–29 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 95–150 days
  crop_cycle: {text: 90–180 days, credit: FAO EcoCrop}
  crop_yield: 1–2.5 t/ha
  height: 0.3–0.7 m
  origin:
    - Chickpea was domesticated in south-eastern Turkey.
    - Most of the world's chickpea crop is grown in India.
    - Madhya Pradesh, Maharashtra and Rajasthan are the leading chickpea (gram) states of India. Australia is a top exporter, and Montana and Washington lead in the United States.
  uses:
    - Chickpeas are eaten whole, split as dal, ground into besan and made into hummus.
    - Cooked chickpeas have about 165 calories, 9 g of protein and 8 g of fibre per 100 g, and are a good source of folate and iron.
  varieties:
    - Chickpeas are small, brown desi or large, cream kabuli types; Indian varieties include JG 11, JAKI 9218, GNG 1581 and KAK 2.
    - {text: "Gram varieties for north India include GNG 1581 (Gangaur), GNG 2171, CSJ 515, HC 5, PBG 7 and PBG 8, with GNG 2144 and Pusa 547 for late sowing.", conditions: [South Asia]}
    - {text: "Wilt-resistant gram varieties for central and south India include JG 11, JG 16, JAKI 9218, RVG 202, Vijay, Digvijay, Phule Vikram and NBeG 47; JG 14 stands heat and late sowing. Kabuli kinds include KAK 2, JGK 1 and Virat.", conditions: [South Asia]}
    - {text: "Tall, upright gram varieties that can be cut by combine in India include NBeG 47, Phule Vikram, JG 24, RVG 204 and HC 5.", conditions: [South Asia]}
  planting_method:
    - Coat chickpea seed with its Rhizobium and drill it deep into moist soil.
    - For seed treatment of chickpea, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
    - To grow gram (chickpea), drill 25–32 kg of treated, inoculated desi seed per acre, or 40–50 kg of kabuli, 8–10 cm deep in rows 30 cm apart. A rough seedbed suits it. Weed at 30 and 60 days, irrigate lightly before flowering and at podding, and watch for pod borer from flowering.
    - For gram seed treatment, use Trichoderma or carboxin plus thiram against wilt and root rot, then fipronil where termites occur, and Rhizobium with phosphate bacteria last, following the label. Dry the seed in shade and sow the same day.
    - To grow kabuli gram, sow treated seed 5–7 cm deep in rows 45 cm apart, at a seed rate of 40–50 kg per acre. The thin-skinned seed rots easily, so sow into moist soil and do not irrigate straight afterwards.
    - The seed rate of gram per acre is 20–25 kg for small desi seed, 30–35 kg for bold desi and 40–50 kg for kabuli. Raise it by a quarter for late sowing.
    - For field preparation for gram, cultivate once or twice and plank to save moisture, leaving the soil a little cloddy. Remove undecayed stubble, which brings collar rot and termites, and avoid salty or waterlogged land.
    - For seed treatment of gram, dress the seed first with Trichoderma or carbendazim plus thiram against wilt and root rot, then with a termite dressing if needed, following the labels. Coat it last with Rhizobium and phosphate bacteria in jaggery water, dry in shade and sow that day.
  planting_time:
    - Sow chickpea in early rabi after the monsoon, or in spring in cold climates.
    - {text: "In India, sow rainfed gram from early to late October and irrigated gram from late October to mid-November. Sowing into hot soil increases wilt. After paddy, late varieties can go in until early December.", conditions: [South Asia]}
  light: Chickpea needs full sun.
  water:
    - Chickpea needs only one or two light irrigations, before flowering and at pod filling; too much water brings leaf and rot.
    - Irrigate gram lightly at about 40–45 days, before flowering, and again at 70–80 days as the pods form. Do not irrigate in full flower or let water stand, since that causes flower drop, rank growth and rot. Sprinklers suit it well.
  optimal_rainfall: {text: 600–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1800 mm, credit: FAO EcoCrop}
  soil: Chickpea likes well-drained loam or black soil and is sensitive to salt.
  frost_tolerance: Chickpea seedlings stand light frost, but it kills flowers and pods.
  fertilizer:
    - Chickpea typically gets 20 kg N, 40–50 kg P2O5, 20 kg K2O and 20 kg sulphur per hectare at sowing; go by a soil test.
    - Gram needs about 35–40 kg DAP per acre, or 15 kg urea with 100 kg single superphosphate, drilled at sowing; add potash, sulphur and zinc where the soil lacks them. Do not top-dress urea. A 2% urea or DAP spray at flowering and podding helps a rainfed crop.
    - For more flowers and pods in gram, nip the tips at 30–40 days, irrigate lightly before flowering, and spray 2% urea or 1% 0:52:34 at flowering and again at podding. Controlling pod borer adds more than any tonic.
    - To improve growth in gram, hoe at 30 and 60 days, and irrigate lightly before flowering if the soil is dry. If plants are pale with few root nodules, spray 2% urea. Heavy watering and nitrogen give leaves instead of pods.
  pruning:
    - Nipping chickpea tips 30–40 days after sowing encourages branching.
    - To nip gram, pinch off the top 2–3 cm of the shoots at 30–40 days, when the plants are 15–20 cm tall, so that they branch more. Skip it on a weak, dry or late crop, and never nip after flowering starts.
  harvest:
    - Harvest chickpea when the leaves turn brown and drop and the seeds rattle.
    - Chickpeas are harvested when the plants have turned yellow-brown and the seeds rattle in the pods. The crop is combined, or pulled, dried in the sun and threshed.
  storage:
    - Dry chickpeas to about 10% moisture and store them airtight against pulse beetles.
    - To store gram, sun-dry it until it is hard, cool it and seal it in a hermetic bag or drum. Check monthly for the white eggs and round holes of pulse beetle, and sun the grain again if they appear.
  companions: Chickpea is intercropped with mustard, linseed or coriander and rotated with cereals.
  pests:
    - The main pests of chickpea are gram pod borer, cutworms, termites and pulse beetle.
    - For pest control in gram, treat the seed against termites, intercrop with coriander or mustard, and put up pheromone traps and bird perches. Spray neem or NPV for young pod borer larvae, and chlorantraniliprole or emamectin benzoate at one larva per metre of row, following the label.
    - For organic control of pod borer in gram, sow on time with a coriander intercrop, set pheromone traps and bird perches, and spray neem seed kernel extract at flowering, followed by NPV or Bt on small larvae, following the label.
    - Aphids on gram cluster on shoots and pods and spread stunt virus. Spray neem at first sight, or dimethoate if they spread, following the label, and pull out stunted, reddened plants.
  diseases:
    - The main diseases of chickpea are fusarium wilt, ascochyta blight, root and collar rots and grey mould.
    - For disease control in gram, sow a wilt-resistant variety in cool soil, treat the seed with Trichoderma and rotate for three years. In cool, wet weather, spray mancozeb or chlorothalonil for Ascochyta blight and carbendazim for grey mould, following the label.
  weeds:
    - Weed chickpea about 30 and 60 days after sowing.
    - For weed control in gram, spray pendimethalin within two days of sowing and hoe at 30–35 days. Quizalofop kills grass weeds in the standing crop, following the label. Wheat herbicides such as 2,4-D and metsulfuron kill gram.
  pollination: Chickpea is self-pollinating.
  propagation: Chickpea is grown from seed.
  lifespan: Chickpea is an annual.
  toxicity: Cooked chickpeas and the green seeds are safe to eat, but dry seed should be soaked and cooked.
  symptoms:
    - Gram that yellows and dries has wilt if the split root is dark inside, dry root rot if roots are brittle and black, collar rot if seedlings have white threads at the base, or termites if roots are hollowed. Yellowing after irrigation is usually excess water or salt. Remove dead plants and avoid heavy watering.
    - Flower drop and poor podding in gram come from cold nights, fog, irrigation during flowering, rank growth or pod borer. The crop usually sets pods once the weather warms. Hold back water and nitrogen until pods show, and check for larvae.
    - Gram that grows tall and leafy with few pods was sown too early or too thickly, or had too much water or nitrogen. Stop irrigating, and nip the shoot tips if it has not yet flowered.
  yield: {text: "In India, irrigated gram yields about 8–10 quintals per acre and rainfed gram 4–6. A wilt-resistant variety, phosphorus, nipping and timely pod borer control raise the yield most.", conditions: [South Asia]}
  drought_tolerance: Chickpea is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
  shade_tolerance: Chickpea does not tolerate shade, so grow it on open ground clear of trees.
  temperature: Chickpea (gram) needs a cool, dry climate, about 15–25 °C, and grows largely on moisture stored in the soil. Frost, heavy rain or humid weather at flowering spoils the crop.
