name: soybean
kind: crop
category: legume
scientific_name: Glycine max
aliases: [soya, soy, soyabean, soya bean, soy bean, edamame, सोयाबीन, soja, 大豆, soyabeen, waken soya]
facts:
  description:
    - Soybean is a bushy, warm-season legume whose seed holds about 40% protein and 20% oil.
    - A soybean seed is round and usually yellow, with about 36–40% protein and 20% oil, and grows two to four to a hairy pod. Most of the crop is crushed for oil and animal feed; the rest makes tofu, soy milk and sauce. Edamame are the green seeds.
    - Edamame are soybeans picked green and immature, and boiled in the pod. Mature soybeans are hard and dry, and must be cooked before people or pigs can digest them.
    - The growth stages of soybean are emergence in about a week, leaf growth, flowering at six to eight weeks, pod set, seed filling and maturity. The leaves yellow and drop before harvest, at about three to five months.
  family: Fabaceae
  sowing_depth: 2.5–4 cm
  seed_rate: 55–80 kg/ha
  germination_time: 5–10 days
  germination_temperature: 15–30 °C
  plant_spacing: 5–10 cm
  row_spacing: 30–60 cm
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.4, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–33 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–38 °C, credit: FAO EcoCrop}
  time_to_harvest: 90–140 days
  crop_cycle: {text: 75–180 days, credit: FAO EcoCrop}
  crop_yield: 1–4 t/ha
  height: 0.4–1.2 m
  origin:
    - Soybean was domesticated in China.
    - Most of the world's soybean crop is grown in Brazil, the United States and Argentina.
    - Illinois and Iowa grow the most soybeans in the United States, Mato Grosso in Brazil, and Madhya Pradesh and Maharashtra in India. China is by far the largest importer.
  uses:
    - Soybean gives cooking oil, feed meal, tofu, soy milk and green edamame.
    - Soybeans are processed by cracking and flaking them and extracting the oil. The meal that remains is the world's main protein feed for poultry and pigs, and about three-quarters of the crop by weight ends up feeding animals.
    - Soybeans are a complete protein and supply iron, calcium and fibre. Foods made from them include soy sauce, miso, tempeh and tofu. Soy is a common allergen, and the beans must be cooked.
    - Tofu is made by soaking and grinding soybeans, boiling and straining the milk, curdling it with calcium or magnesium salts and pressing the curds. Soy sauce is made by fermenting the beans with wheat and salt.
  varieties:
    - Indian soybeans include JS 335, JS 95-60, JS 20-34, JS 20-98 and NRC 37.
    - {text: "Soybean varieties for central India include early JS 20-34 and JS 95-60 (about 85–90 days) and medium JS 20-98, JS 20-69, JS 20-116, RVS 2001-4 and NRC 142. Maharashtra also grows Phule Sangam (KDS 726), Phule Kimaya and MAUS 612. Old JS 335 is now prone to disease.", conditions: [South Asia]}
    - {text: "JS 95-60 and JS 20-34 are very early soybeans for central India, maturing in about 82–88 days, which frees the field for potato or gram. Both branch little, so sow them in 30 cm rows with more seed. JS 95-60 has become prone to anthracnose and yellow mosaic.", conditions: [South Asia]}
  planting_method:
    - Coat soybean seed with Bradyrhizobium and drill it into moist soil, on ridges or broad beds where rain is heavy.
    - For seed treatment of soybean, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
    - For soybean seed treatment, apply a fungicide such as carboxin plus thiram or penflufen plus trifloxystrobin, then thiamethoxam against stem fly and whitefly, and lastly Rhizobium and phosphate bacteria, following the label. Mix gently, since the seed coat cracks easily.
    - Soybean seed loses life quickly, so sprout 100 seeds in a damp sack before sowing. If at least 70 germinate, sow the normal seed rate of about 30 kg per acre, and raise it in proportion if fewer do. Deep sowing and crusting after rain also cause poor stands.
    - For field preparation for soybean, plough deeply in summer once in three years, add 2–4 tonnes of manure per acre, and harrow twice after the first showers. Level the field and leave a drainage furrow every few rows.
    - In a foundation or certified seed crop of soybean, walk the rows at flowering and pull out every plant whose flower colour, leaf shape or hairiness differs from the variety. Rogue again at pod ripening, and keep 3 m from other soybeans.
    - {text: "To grow soya in Africa, sow 80–100 kg of fresh, inoculated seed a hectare, 3–4 cm deep, in rows 45 cm apart with 5–7 cm between seeds. Keep it weed-free for six weeks. A good crop gives 2–3 tonnes a hectare in about four months.", conditions: [Africa]}
    - To grow soybean, drill 25–32 kg of treated, inoculated seed per acre 3 cm deep in rows 45 cm apart, or up to 40 kg of large-seeded kinds, once good rain has soaked the soil. Ridges or broad beds guard against both waterlogging and drought. Keep it weed-free for 45 days, and harvest when the leaves drop and the pods turn brown.
    - {text: "The seed rate of soybean is about 25 kg per acre for small seed, 28–30 kg for medium and 32–35 kg for bold seed in India, if germination is at least 70%. Dibbling on ridges or beds needs about a third less.", conditions: [South Asia]}
  planting_time:
    - Sow soybean once the monsoon has brought about 100 mm of rain, or in late spring when the soil is above 13 °C.
    - {text: "In central India, sow soybean from about 20 June to 5 July, after roughly 100 mm of rain. If sowing slips past mid-July, use an early variety, closer rows and a quarter more seed.", conditions: [South Asia]}
    - {text: "In Zimbabwe, Zambia and Malawi, plant soya from mid-November to mid-December into moist soil. Yield falls quickly with planting after the end of December.", conditions: [Southern Africa]}
    - {text: "In the savanna of Nigeria and Ghana, plant soya from mid-June to early July, when the rains are established.", conditions: [West Africa]}
  light: Soybean needs full sun, and most varieties flower as the days shorten.
  water:
    - Soybean needs water most at flowering and pod filling, so irrigate then if the rain fails.
    - Rainfed soybean needs an irrigation if a dry spell comes at flowering or pod filling; give it before the soil cracks. Drain standing water within a day or two.
    - If soybean is waterlogged by heavy rain, open furrows and drain it within two days. Once the soil airs, a leaf feed of urea or 19:19:19 helps it green up. Watch for root rot and aerial blight.
  optimal_rainfall: {text: 600–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 450–1800 mm, credit: FAO EcoCrop}
  soil: Soybean likes fertile, well-drained loam or black soil.
  frost_tolerance: Soybean is killed by frost.
  fertilizer:
    - Soybean typically gets 20–25 kg N, 60 kg P2O5, 40 kg K2O and 20 kg sulphur per hectare at sowing; go by a soil test.
    - Soybean needs about 20–25 kg urea, 150 kg single superphosphate and 25 kg muriate of potash per acre, all at sowing and not touching the seed. With 50 kg DAP instead, add 10 kg sulphur. Do not top-dress urea on a well-nodulated crop.
    - For more pods and bolder seed in soybean, spray 2% DAP or 1% 19:19:19 at the start of flowering and 1% 13:0:45 or 0:52:34 as the pods fill. Irrigating in a dry spell at pod filling matters more than any spray.
    - {text: "The fertiliser dose of soybean in India is about 25 kg N, 60 kg P2O5, 40 kg K2O and 20 kg sulphur per hectare, all at sowing. Per acre that is 20 kg urea, 150 kg single superphosphate and 25 kg muriate of potash. Inoculate with Rhizobium; top dressing is not needed.", conditions: [South Asia]}
    - {text: "Give soya 150–200 kg a hectare of compound fertiliser or single superphosphate at planting, and coat the seed with rhizobium inoculant in shade on the day of sowing. No top dressing is needed if the root nodules are pink inside.", conditions: [Africa]}
    - The micronutrients that soybean most often lacks are zinc, iron and boron. Apply 25 kg zinc sulphate per hectare at sowing every second or third year, and spray 0.5% ferrous sulphate if young leaves yellow on limy soil.
  harvest:
    - Harvest soybean when the leaves have dropped and the pods are brown, before they shatter.
    - Pick edamame when the pods are plump and still bright green.
    - Harvest field soybean when the leaves have dropped and the pods have lost their green colour, before they shatter. Dry it for two or three days under cover from rain, and thresh at 13–15% moisture.
    - To grow edamame, sow a vegetable soybean after frost, 10 cm apart in full sun. Pick when the pods are plump and still bright green, about 75–95 days later, and boil them before eating.
    - {text: "Harvest soya when the leaves have fallen and the pods are brown and rattle, before they shatter. Cut in the morning, leaving the roots in the soil, and dry and thresh on a tarpaulin.", conditions: [Africa]}
    - {text: "In the US Midwest, soybeans are planted from late April to early June and harvested by combine from late September to November.", conditions: [North America]}
  storage:
    - Store soybeans at 10–12% moisture, and handle seed gently because it cracks easily.
    - Store soybean seed at about 9–10% moisture in a cool, dry room, in bags stacked no more than four or five high on pallets. Do not throw the bags, as knocks kill the seed.
  companions:
    - Rotate soybean with maize or wheat, or intercrop it with pigeon pea.
    - {text: "In central India, intercrop soybean with pigeon pea on rainfed land, four rows to two, or with maize where a winter crop follows. Rotate with maize or sorghum every few years to reduce disease.", conditions: [South Asia]}
    - After soybean, plant maize, wheat or sorghum, which use the nitrogen that it leaves. Avoid beans, sunflower or rapeseed next, as they share white mould with it.
  pests:
    - The main pests of soybean are girdle beetle, stem fly, semiloopers, tobacco caterpillar, whitefly, aphids and cyst nematode.
    - For pest control in soybean, treat the seed with thiamethoxam, avoid thick sowing, and set pheromone traps and bird perches. Spray chlorantraniliprole or emamectin benzoate for caterpillars, thiacloprid for girdle beetle, and thiamethoxam plus lambda-cyhalothrin for stem fly and whitefly, following the label.
    - Caterpillars (illi) in soybean are semiloopers, tobacco caterpillar and gram pod borer. Use bird perches, pheromone traps and Bt while they are small. At three or more per metre of row, spray chlorantraniliprole, emamectin benzoate or spinetoram, following the label.
    - To control insects in soybean, treat seed with thiamethoxam against stem fly and whitefly, set pheromone traps and bird perches, and remove shoots cut by girdle beetle. Spray chlorantraniliprole or emamectin for caterpillars, and thiacloprid for girdle beetle, following the label.
  diseases:
    - The main diseases of soybean are yellow mosaic, rust, charcoal rot, anthracnose and root rots.
    - For disease control in soybean, sow treated seed of a resistant variety on ridges and rotate crops. Spray tebuconazole or pyraclostrobin for anthracnose, pod blight and aerial blight, and hexaconazole for rust, following the label. Pull out the first plants with yellow mosaic and control whitefly.
    - {text: "Soya rust makes tiny tan pustules under the lower leaves from flowering, and strips the crop early. Plant a tolerant variety early, and spray a triazole such as tebuconazole at first signs, following the label.", conditions: [Africa]}
  weeds:
    - Keep soybean free of weeds for the first 45 days, hoeing at about 20 and 40 days.
    - For weed control in soybean, spray diclosulam, sulfentrazone or pendimethalin just after sowing. At 15–20 days, use imazethapyr or propaquizafop plus imazethapyr for mixed weeds, or quizalofop for grasses, on moist soil, following the label. Or hoe at 20 and 40 days; do not spray at flowering.
    - {text: "Weed soya at about two and five weeks, after which close rows shade out weeds. Metolachlor at planting, or quizalofop on young grasses, saves labour, following the label. Atrazine left from maize can damage soya.", conditions: [Africa]}
  toxicity: Raw soybeans hinder digestion in people, pigs and poultry, so cook or roast them; soy is also a common allergen.
  pollination: Soybean is self-pollinating.
  lifespan:
    - Soybean is an annual.
    - Soybeans are annuals and die as their seeds ripen. Removing the pods keeps the leaves green for some weeks longer, but the plant does not grow indefinitely. Picking does prolong cropping in green beans, peas and okra, until cold or age ends it.
  propagation: Soybean is grown from seed.
  symptoms:
    - "Yellow soybean has yellow mosaic virus if leaves are patched bright yellow and green, iron deficiency if young leaves yellow between the veins on limy soil, or waterlogging if whole plants pale. Split a stem too: a red tunnel means stem fly. Rogue the virus, spray ferrous sulphate, drain or treat the fly accordingly."
    - Soybean with lush growth but few pods was usually sown too thickly, given urea or lost its flowers to caterpillars, drought or long cloudy rain. Check for semiloopers at flowering and treat them promptly. Next time use less seed in rows 45 cm apart.
    - Soybean that dries suddenly in patches at pod filling usually has charcoal rot after a dry spell, or anthracnose or aerial blight after long rain. Single drooping shoots with two ring cuts are girdle beetle. Irrigate in drought, and spray tebuconazole in wet spells, following the label.
    - Curled or puckered soybean leaves come from whitefly, jassids or aphids, mosaic virus, or herbicide drift. Check under the leaves and spray thiamethoxam if insects are present, following the label. Pull out stunted, mottled plants and do not keep their seed.
    - Yellowing in soybean has four common causes. Bright yellow mottling is mosaic virus, spread by whitefly; even paleness follows waterlogging; yellow new leaves with green veins mean iron shortage; and wilting with a tunnelled stem is stem fly. Drain the field, pull virus plants early and split a few stems to check.
    - Soybean that drops its flowers or sets no pods has usually met drought, long cloudy spells, too dense a stand or caterpillars eating the buds. Irrigate at flowering if dry, give no urea and control semiloopers and pod borers, following the label.
    - {text: "Poor soya germination usually means old seed, sowing deeper than 5 cm or a crust after heavy rain. Soya seed keeps only about one season, so test it before planting and break crusts gently.", conditions: [Africa]}
  yield: {text: "In India, soybean yields about 6–10 quintals per acre with good care. Harvest promptly, before the pods shatter, and thresh at low drum speed if the grain is for seed.", conditions: [South Asia]}
  spacing: Sow soybean in rows 45 cm apart with plants 5–7 cm apart, or in 30 cm rows for early, upright varieties and late sowing. A crowded crop lodges and suffers more from girdle beetle and blight.
  drought_tolerance: Soybean is sensitive to drought, above all at flowering and as the crop fills.
  shade_tolerance: Soybean does not tolerate shade, so grow it on open ground clear of trees.
  temperature: Soybeans need a climate with warm, moist summers, about 20–30 °C, with 450–700 mm of rain in the season and well-drained loam. Shortening days trigger flowering, so each variety suits a narrow band of latitude.
  reproduction: Soybeans reproduce by seed. The small white or purple flowers pollinate themselves and form hairy pods, which in wild soybean twist open to scatter the seeds.
