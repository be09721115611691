name: cassava
kind: crop
category: root
scientific_name: Manihot esculenta
synonyms: [Manihot utilissima]
aliases: [tapioca, manioc, yuca, kappa, कसावा, mandioca, 木薯, muhogo, mihogo, mufarinya, chinangwa, rogo, gbaguda, ege]
facts:
  description:
    - Cassava is a drought-hardy tropical shrub grown for its starchy roots.
    - Cassava is a shrub grown for its starchy roots, also called manioc or yuca. Tapioca is its starch, and gari and fufu are made from it. It must be peeled and cooked, and bitter kinds soaked or fermented, to remove cyanide.
  family: Euphorbiaceae
  plant_spacing: 75–100 cm
  row_spacing: 90–100 cm
  optimal_ph: {text: 5.5–8, credit: FAO EcoCrop}
  absolute_ph: {text: 4–9, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–29 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 6–18 months
  crop_yield: 10–40 t/ha
  height: 1.5–4 m
  storage_life: 2–3 days when fresh
  origin:
    - Cassava comes from the southern Amazon region.
    - The leading producers of cassava today are Nigeria, the Democratic Republic of the Congo and Thailand.
    - Tamil Nadu and Kerala grow nearly all of India's cassava (tapioca). Thailand is the world's leading exporter of cassava starch.
  uses:
    - Cassava is cooked as a staple and made into flour, tapioca, starch and feed.
    - "Cassava can be fed to cattle, goats and pigs once its cyanide is driven off: chop and sun-dry roots and peels for several days, and wilt or dry the leaves. The roots give energy but almost no protein, while the leaves are rich in it."
    - Tapioca is the starch extracted from cassava roots, made into pearls, flour and bubble tea. Cassava is also made into gari and fufu. Yuca is another name for it, and is not the ornamental yucca.
    - Cassava root has about 160 calories per 100 g, nearly all starch, with very little protein and no gluten. Cassava must never be eaten raw, because it releases cyanide.
  planting_method:
    - Plant 15–25 cm cuttings of healthy, mature cassava stem, buds upward, in mounds or ridges.
    - {text: "To grow tapioca in south India, plant 15–20 cm setts from healthy, mature stems upright on ridges at 75–90 cm, in April–May with rain or any time with irrigation. Weed and earth up at one and two months, and harvest at 8–11 months.", conditions: [South Asia]}
    - {text: "To grow cassava in Africa, cut 20–30 cm stakes with five to seven nodes from healthy stems 8–18 months old. Plant them early in the rains, 1 m apart, slanted with two-thirds buried and the buds pointing up. Weed for the first four months and lift at 9–18 months.", conditions: [Africa]}
    - For sett treatment in tapioca, cut 15–20 cm setts from the middle of mosaic-free stems and dip them in carbendazim or Trichoderma, following the label. Replace any that fail to sprout within about three weeks.
  planting_time:
    - Plant cassava at the start of the rains.
    - {text: "In Kerala, India, plant tapioca in April–May or September–October. In Tamil Nadu the irrigated crop is mostly planted in December–February, and in the north-east it goes in during April–May.", conditions: [South Asia]}
    - {text: "In southern Nigeria and Ghana, plant cassava from April to June, or in August–September with at least two months of rain still to come. Further north, plant as soon as the rains are steady.", conditions: [West Africa]}
  light: Cassava needs full sun.
  water: Cassava needs moisture for its first three months and then stands long droughts.
  optimal_rainfall: {text: 1000–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–5000 mm, credit: FAO EcoCrop}
  soil: Cassava likes light, drained soil and tolerates poor, acid ground.
  frost_tolerance: Frost kills cassava tops.
  fertilizer:
    - Cassava typically gets 50–100 kg N, 50 kg P2O5 and 100 kg K2O per hectare; go by a soil test.
    - Tapioca needs about 12.5 t of farmyard manure and 100:50:100 kg of NPK per hectare. Give all the phosphate and half the nitrogen and potash at planting, and the rest at 45–60 days with earthing up.
    - {text: "On tired soil, give cassava 200–400 kg a hectare of NPK 15-15-15, in a ring or band, four to eight weeks after planting. The crop needs much potash; nitrogen alone gives leaves and few roots.", conditions: [Africa]}
  harvest:
    - Cut back cassava stems and lever the roots out only as you need them.
    - {text: "Harvest early cassava at 8–12 months and late kinds by 18, after digging a test plant. Cut the stem to knee height and lever the roots out when the soil is moist. Well-kept fields give 20–30 tonnes a hectare, against a usual 10.", conditions: [Africa]}
  pests:
    - The main pests of cassava are mealybugs, mites and whitefly.
    - For red mites on tapioca in dry weather, irrigate, spray the undersides of leaves hard with water and use wettable sulphur or spiromesifen if leaves begin to fall, following the label.
    - Sucking pests of tapioca are mealybugs, whitefly and red mites, worst in dry weather. Plant clean setts, remove bunched shoot tips and spray neem oil, following the label. Avoid broad insecticides, which kill the wasps that control mealybug.
    - Termites eat newly planted cassava stakes in dry soil. Plant fresh, thick stakes when the rains are steady, clear dead wood and replace losses early.
    - {text: "Variegated grasshoppers strip cassava leaves and bark in the dry season. Dig up their egg beds in shady spots, and knock down the clustered young hoppers early in the morning or spray them with neem or Metarhizium, following the label.", conditions: [Africa]}
  diseases:
    - The main diseases of cassava are mosaic, brown streak, bacterial blight and root rot.
    - For tuber rot in tapioca, plant on ridges, drain the field, remove rotten tubers and mix Trichoderma into the manure, following the label. Rotate badly affected land.
    - {text: "Soft, smelly cassava roots come from waterlogged soil or leaving the crop too long. Plant on ridges or mounds, harvest on time, burn rotten stumps and rotate with a cereal.", conditions: [Africa]}
  toxicity:
    - Raw cassava roots and leaves release cyanide and can kill people and livestock. Peel and cook sweet kinds well; bitter kinds must also be grated, soaked or fermented and dried.
    - {text: "Bitter cassava can cause cyanide poisoning, more so after drought. Never eat it raw or merely boiled: peel it, grate and ferment it or soak it for several days, then dry and cook it. Vomiting, dizziness or weak legs after a meal needs urgent medical care.", conditions: [Africa]}
  varieties:
    - Well-known kinds of cassava include sweet types for the table and bitter types that must be processed.
    - {text: "Tapioca varieties in south India include H-226, H-165, Sree Athulya and YTP 1 for starch, M-4 for the table, and the short-duration Sree Jaya and Sree Vijaya. Sree Reksha resists mosaic.", conditions: [South Asia]}
    - {text: "TME 419 is a popular upright cassava in Nigeria, with high starch and resistance to mosaic; TMS 30572 is an older standby, and yellow-fleshed kinds supply vitamin A. Buy stems from a certified multiplier.", conditions: [West Africa]}
    - {text: "In East Africa, choose cassava that tolerates both mosaic and brown streak, such as NAROCASS 1 in Uganda or Kiroba and Mkombozi in Tanzania. Get cuttings from an inspected multiplier.", conditions: [East Africa]}
  lifespan: Cassava is a perennial shrub that is usually harvested within one or two years.
  propagation:
    - Propagate cassava from stem cuttings 20–25 cm long, taken from healthy plants.
    - For tapioca setts, store mature, mosaic-free stems upright in shade and use them within two or three months. Cut 15–20 cm pieces from the middle of the stem and plant them about 5 cm deep, buds pointing up.
    - {text: "To keep cassava stems for planting, stand whole stems in bundles in shade with their bases in moist soil, for up to about two months. Cut the stakes only on planting day and discard dry ends.", conditions: [Africa]}
  companions:
    - Cassava is often intercropped with peanut, cowpea or maize in its first months.
    - {text: "Cassava intercrops well with maize, groundnut, cowpea, beans or egusi melon, planted at the same time. These are harvested before the cassava canopy closes, and help to smother weeds.", conditions: [Africa]}
    - After cassava, plant a legume such as groundnut, cowpea or beans, or a green manure, and then maize. Cassava removes much potash, so add manure before the next crop.
  weeds:
    - Weed cassava two or three times in the first three to four months.
    - For weed control in tapioca, hoe at about 20 days and monthly until the canopy closes at three to four months. An intercrop of onion, cowpea or groundnut also keeps weeds down.
    - {text: "Weed cassava at about 4, 8 and 12 weeks, until the canopy closes. A pre-emergence herbicide such as S-metolachlor straight after planting saves the first weeding, following the label. Keep glyphosate off green stems and leaves.", conditions: [Africa]}
  pollination: Cassava needs no pollination to give a crop, unless you want seed.
  symptoms:
    - Yellowing of young tapioca leaves on limy soil is iron or zinc deficiency, corrected by foliar ferrous sulphate and zinc sulphate. Mottled, twisted leaves mean mosaic virus, so take no cuttings from those plants. Bunched tips with white wax mean mealybug.
    - {text: "Twisted cassava leaves with yellow patches mean mosaic disease; brown, corky rot in the roots means brown streak. Bunched tips with white wax are mealybug, and tiny speckled top leaves in the dry season are green mite. For the viruses, uproot sick plants and replant clean, resistant cuttings.", conditions: [Africa]}
  yield: {text: "In south India, tapioca yields about 20–25 t/ha rainfed and 35–45 t/ha irrigated. Sell or chip the tubers within two days, as they spoil quickly.", conditions: [South Asia]}
  storage: {text: "Fresh cassava roots spoil within two or three days, so lift only what you can use. For longer keeping, peel, chip and dry them on a raised rack, or make gari or flour.", conditions: [Africa]}
  drought_tolerance: Cassava is drought tolerant once established, but yields more with water in long dry spells.
  shade_tolerance: Cassava does not tolerate shade, so grow it on open ground clear of trees.
  temperature: Cassava needs a frost-free tropical climate, about 25–30 °C, with at least eight warm months. Cassava does best with 1,000–1,500 mm of rain but survives drought and poor, acid soil.
  reproduction: Cassava is reproduced from pieces of woody stem about 20–30 cm long. Unlike a potato, the swollen root has no buds and cannot grow into a new plant.
