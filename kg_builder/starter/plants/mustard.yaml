name: mustard
kind: crop
category: oilseed
scientific_name: Brassica juncea
aliases: [indian mustard, brown mustard, mustard greens, sarson, rai, raya, सरसों, mostaza, 芥菜, musterd, mustered, sarso, sarsoon, laha, rayda, tsunga, mpiru, musturd]
facts:
  description:
    - Mustard is a yellow-flowered, cool-season annual grown for its oily seed and peppery leaves.
    - Table mustard is made from the plant's ground seeds, which turn hot only when wetted. The seeds, 1–2 mm across, grow in slim pods, and the leaves are eaten as greens.
    - A mustard plant is an annual dicot with a taproot and net-veined leaves. Each yellow flower has four sepals, four petals in a cross and six stamens, four long and two short.
  family: Brassicaceae
  sowing_depth: 2–4 cm in the field, or 1 cm for greens
  seed_rate: 3.5–6 kg/ha
  germination_time: 4–8 days
  plant_spacing: 10–15 cm
  row_spacing: 30–45 cm
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–28 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–40 °C, credit: FAO EcoCrop}
  time_to_harvest:
    - 110–145 days for seed
    - 30–50 days for greens
  crop_yield: 1.2–2.8 t/ha of seed
  height: 1–2 m
  origin:
    - Indian mustard comes from western and central Asia.
    - Mustard is mainly grown in India for oil, above all in Rajasthan, while Canada is a leading exporter of the seed for spice.
  uses:
    - Mustard gives cooking oil, spice, greens and oilcake, and is also a green manure.
    - Mustard oil is pressed from the seeds, which hold about 35–42% oil, and is a main cooking oil in northern and eastern India and Bangladesh. Its pungency comes from allyl isothiocyanate.
  varieties:
    - Indian mustards include Pusa Bold, Varuna, RH 749, RH 725 and Giriraj.
    - {text: "Improved mustard (raya, sarson) varieties for India include RH 725, RH 749, RH 1424, Giriraj (DRMRIJ 31), Radhika, Pusa Bold and Pusa Vijay, with hybrids such as Pioneer 45S46 and NRCHB 506. RH 725 and RH 30 suit rainfed land, and CS 58 and CS 60 salty soil.", conditions: [South Asia]}
    - {text: "For late sowing of mustard in north India, up to about 20 November, choose Pusa Mustard 26, NRCHB 101, RGN 236 or Brijraj. For early September sowing, Pusa Mustard 25 and 28 ripen in about 105–110 days.", conditions: [South Asia]}
    - {text: "RH 725 and RH 749 are bold-seeded mustards from Haryana that mature in about 135–148 days and yield around 10–12 quintals per acre. RH 725 suits rainfed land, and RH 749 timely sowing with irrigation.", conditions: [South Asia]}
    - {text: "Yellow sarson varieties for India include Pitambari, Binoy (B 9) and NRCYS 05-02. Yellow sarson ripens sooner than raya and has more oil, but suffers more from aphids.", conditions: [South Asia]}
  planting_method:
    - Drill mustard into a fine, moist seedbed and thin it at about three weeks.
    - For seed treatment of mustard, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
    - To grow mustard, drill 1.5–2 kg of treated seed per acre 3–4 cm deep in rows 30–45 cm apart, in a fine, moist seedbed. Thin to 10–15 cm and weed at three weeks, give nitrogen, phosphorus and sulphur, and irrigate before flowering and at pod filling. Watch for aphids, and cut when three-quarters of the pods are yellow.
    - For field preparation for mustard, plough after the monsoon crop, cultivate two or three times and plank after each pass to seal in moisture. The small seed needs a fine, firm, clod-free bed. Irrigate before sowing if the soil is dry, and work in manure and gypsum beforehand.
    - For mustard seed treatment, use metalaxyl against white rust and downy mildew, carbendazim or Trichoderma against stem and root rot, and imidacloprid against painted bug, following the label. Dry the seed in shade, and add Azotobacter last.
    - The seed rate of mustard is 1.5–2 kg per acre for varieties and about 1 kg for hybrids. Mix the seed with dry sand to sow it evenly, and thin at 15–20 days, as a crowded crop branches poorly.
    - {text: "To grow leafy mustard (lai patta) in north-east India, sow from September to November and thin or transplant to 30 cm in well-manured beds. Pick outer leaves from about five weeks, and use neem against aphids.", conditions: [South Asia]}
    - {text: "To grow tsunga (leaf mustard), sow thinly in rows 30 cm apart in manured beds in the cool season and thin to 15–20 cm. Keep it moist, as heat and drought make it bitter and quick to flower. Pick from four to six weeks.", conditions: [Southern Africa]}
  planting_time:
    - Sow mustard in early rabi, once days fall below about 32 °C, as late crops suffer more from aphids.
    - Sow mustard greens in early spring or autumn.
    - {text: "In north India, the best sowing time for mustard is 25 September to 15 October on rainfed land and 10–25 October with irrigation. Wait if days are still above about 33 °C, as seedlings scorch. Sowing after early November brings more aphids and white rust.", conditions: [South Asia]}
  light: Mustard needs full sun.
  water:
    - Irrigate mustard about twice, at 30–40 days before flowering and again at pod filling.
    - The irrigation times for mustard are 30–40 days after sowing, just before flowering, and 60–75 days, as the pods fill. If there is water for only one, give the first. Keep it light, skip it after rain and avoid windy days; heavy watering in cold, foggy weather encourages stem rot.
    - Mustard cannot stand waterlogging. Drain standing water within a day, hoe when the soil can be worked and top-dress a little urea if it has yellowed.
  optimal_rainfall: {text: 700–2400 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–4200 mm, credit: FAO EcoCrop}
  soil: Mustard likes well-drained sandy loam or loam.
  frost_tolerance: Mustard leaves stand light frost, but it damages flowers and young pods.
  fertilizer:
    - Irrigated mustard typically gets 80–100 kg N, 40 kg P2O5, 20–40 kg K2O and 20–40 kg sulphur per hectare; go by a soil test.
    - Give mustard half its nitrogen at sowing and half at the first irrigation.
    - {text: "The fertiliser dose for irrigated mustard in India is about 70 kg urea, 75–100 kg single superphosphate, 15 kg muriate of potash and 10 kg zinc sulphate per acre. Give half the urea at the first irrigation and everything else at sowing. If DAP replaces superphosphate, add 100 kg gypsum for sulphur. Rainfed mustard needs half.", conditions: [South Asia]}
    - To improve growth and branching in mustard, thin to 10–15 cm by three weeks, hoe, and top-dress 35 kg urea per acre with the first irrigation at 30–35 days. Make sure that it has had sulphur. A weak crop responds to a 1% spray of 19:19:19 or 2% urea before flowering.
    - For more oil and bolder seed in mustard, supply sulphur at sowing, as single superphosphate or about 100 kg gypsum per acre. Add boron on deficient soil, and irrigate at pod filling.
    - Top-dress mustard with about 35 kg urea per acre at the first irrigation, 30–40 days after sowing. Do not give urea after flowering, as it brings aphids and lowers the oil content.
  harvest:
    - Cut mustard in the morning when three-quarters of the pods are yellow, before they shatter.
    - Pick garden mustard greens young, from about four weeks, as they get hotter with age and heat. Sow in spring or late summer; they bolt quickly in long days, and the flower shoots are edible.
    - Mustard is ready when about three-quarters of the pods are yellow and the seed has darkened. Cut it in the morning while damp, dry the bundles for about a week and thresh. Cutting it green gives small seed with less oil.
    - {text: "In north India mustard is sown in October, turns the fields yellow in December and January, and is harvested in February and March.", conditions: [South Asia]}
  storage: Dry mustard seed to 8% moisture before storing it.
  companions: Mustard is often intercropped with chickpea, lentil or wheat.
  pests:
    - The main pests of mustard are mustard aphid, painted bug, sawfly and flea beetles.
    - For organic control of aphids in mustard, sow early, pluck infested shoots two or three times, set yellow sticky traps and protect ladybirds. Spray neem or soap solution on the first colonies, following the label.
    - Against termites in mustard, use only rotted manure, clear stubble and irrigate on time. Where patches are drying, apply fipronil or imidacloprid to the soil before an irrigation, following the label.
    - For pest control in mustard, sow on time with imidacloprid-treated seed. Watch for painted bug and sawfly on seedlings, and aphids from flowering. Pluck the first aphid-covered shoots. If they spread, use neem or soap at dusk during bloom, and thiamethoxam or dimethoate only before or after it, following the label, as both poison bees.
  diseases:
    - The main diseases of mustard are alternaria blight, white rust, sclerotinia stem rot and downy and powdery mildew.
    - For disease control in mustard, sow treated seed on time, thin the crop and avoid overwatering. Spray metalaxyl plus mancozeb for white rust and downy mildew, mancozeb for Alternaria blight, carbendazim at flowering for stem rot, and wettable sulphur for powdery mildew, following the label.
  weeds:
    - Weed mustard at 20–25 days and again at 40, and pull broomrape before it seeds.
    - For weed control in mustard, hoe and thin at 20–25 days and hoe again after the first irrigation. Pendimethalin can be sprayed within two days of sowing, following the label. There is no safe spray for broadleaf weeds in the standing crop, and 2,4-D and metsulfuron kill mustard.
  pollination: Mustard is largely self-pollinating, but bees raise the yield.
  propagation: Mustard is grown from seed.
  lifespan: Mustard is an annual.
  toxicity: Mustard leaves and seed are safe for people in food amounts, but a lot of seed or seeding plants irritates the gut of livestock and pets.
  temperature:
    - To protect mustard or gram from frost (pala), irrigate lightly when a still, clear, cold night is forecast, as moist soil holds heat. Flowers and young pods are most at risk. Smoke on the windward side gives only slight help.
    - Mustard needs a cool, dry, sunny climate, about 10–25 °C, with 250–400 mm of water and well-drained loam. Frost at flowering damages the seed.
  symptoms:
    - Yellow mustard leaves usually mean lack of nitrogen or overwatering; cupped, purplish young leaves mean lack of sulphur. White blisters underneath are white rust and ringed brown spots are Alternaria blight. If plants wilt, look for a bleached stem (stem rot) or broomrape shoots at the base.
    - Mustard that wilts after the first irrigation usually has root or collar rot, brought on by heavy watering in warm weather or on compacted soil. Drain the field, hoe when dry enough and drench affected patches with carbendazim, following the label. Irrigate lightly, and only when needed.
    - Poor pod or seed setting in mustard follows frost, long fog, aphids, drought, or lack of sulphur or boron. Irrigate lightly at flowering, control aphids and keep bees safe. Swollen, twisted flower stalks are the staghead stage of white rust; cut them off.
    - Mustard seedlings that die in the first weeks were usually scorched by hot soil, sucked by painted bug or eaten by sawfly grubs. Look for the insects in the morning and spray malathion if present, following the label. Resow big gaps once the weather cools.
    - Yellowing in mustard is usually nitrogen or sulphur shortage, or too much water. Top-dress about 30 kg urea per acre with the first irrigation, and add gypsum or ammonium sulphate if young leaves are pale, cupped or purplish. Check the shoots for aphids.
    - Flower drop and empty pods in mustard come from frost, long fog, aphids or lack of sulphur and boron. Irrigate lightly at flowering and when frost threatens, and control aphids early.
  yield: {text: "In India, irrigated mustard yields about 8–12 quintals per acre and rainfed mustard 5–7. The seed holds 38–42% oil.", conditions: [South Asia]}
  spacing: Sow mustard in rows 30 cm apart when irrigated, or 45 cm for hybrids and rainfed crops, and thin to 10–15 cm between plants by three weeks.
  reproduction: Mustard reproduces by seed. The four-petalled yellow flowers form slender pods, which dry and burst open to disperse the seeds.
