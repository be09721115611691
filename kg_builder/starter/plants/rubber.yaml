name: rubber
kind: crop
category: plantation
scientific_name: Hevea brasiliensis
aliases: [para rubber, natural rubber, rubber tree, रबर, caucho, 橡胶树]
facts:
  description:
    - Rubber is a tall tropical tree tapped for its milky latex.
    - Natural rubber is made from latex, the milky fluid tapped by cutting a thin, sloping strip from the bark of the rubber tree. The latex is set with acid, rolled and dried, and about 70% goes into tyres.
  optimal_rainfall: {text: 2000–4000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 1200–6000 mm, credit: FAO EcoCrop}
  family: Euphorbiaceae
  plant_spacing: 300–500 cm
  row_spacing: 450–700 cm
  optimal_ph: {text: 4.5–6, credit: FAO EcoCrop}
  absolute_ph: {text: 3.5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 24–33 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–45 °C, credit: FAO EcoCrop}
  time_to_bearing: 6–7 years
  crop_yield: 1–2 t/ha of dry rubber a year
  height: 20–30 m
  longevity: 25–35 years in production
  origin:
    - The rubber tree comes from the Amazon basin.
    - The leading producers of natural rubber today are Thailand, Indonesia, Vietnam and Côte d'Ivoire.
  uses:
    - Rubber latex goes into tyres and gloves, and old trees give timber.
    - Raw rubber is made strong and springy by vulcanisation, heating it with sulphur, which Charles Goodyear discovered in 1839. About 70% of natural rubber goes into tyres.
  varieties:
    - Well-known rubber clones include RRII 105, RRII 430, RRIM 600 and GT 1.
    - {text: "The main rubber clones in India are RRII 105, RRII 414 and RRII 430 in Kerala and the south, and RRIM 600, RRII 208 and RRII 429 in the cooler north-east.", conditions: [South Asia]}
  planting_method:
    - Plant bud-grafted rubber in pits, about 420–500 trees per hectare, with a legume cover between the rows.
    - To grow rubber, plant budded polybag plants with the monsoon in 75 cm pits, about 4.9 × 4.9 m apart or on contour terraces, giving 420–500 trees a hectare. Sow a legume cover, weed, mulch and whitewash young stems, and remove side shoots up to 2.5 m. Tapping starts in about seven years.
    - {text: "In north-east India, rubber grows on well-drained slopes below about 450 m, planted in June–July with clones such as RRIM 600 or RRII 429. Get budded plants from Rubber Board nurseries or those it approves; its field offices also advise on planting aid.", conditions: [South Asia]}
  planting_time: Plant rubber at the start of the rains.
  soil: Rubber needs acid, well-drained soil at least 1 m deep.
  fertilizer:
    - Mature rubber typically gets about 30 kg each of N, P2O5 and K2O per hectare a year; go by a soil test.
    - For manuring rubber, put 12 kg of compost and 175 g of rock phosphate in each pit. Give young trees a 10:10:4:1.5 NPKMg mixture twice a year, rising from about 225 g to 500 g a time. Tapped trees need about 30:30:30 kg/ha NPK yearly, split before and after the monsoon.
  harvest:
    - Start tapping rubber when the trunk is 50 cm round at 125 cm high, and tap at dawn every two or three days.
    - Start tapping rubber when 70% of trees reach 50 cm girth at 125 cm above the bud union. Cut a half spiral at 30°, from high left to low right, early in the morning every second or third day, without wounding the cambium.
    - To make rubber sheet, strain and dilute the latex, set it in pans with formic acid, and roll and wash the slab. Drip-dry it in shade and smoke it for about four days.
    - To rain-guard rubber, fix a polythene skirt or shade just above the tapping cut with bituminous compound before the monsoon. Wash the panel with fungicide weekly while tapping in wet weather, following the label.
  diseases:
    - The main diseases of rubber are abnormal leaf fall, powdery mildew, pink disease and corynespora leaf fall.
    - For disease control in rubber, spray copper before the monsoon against abnormal leaf fall, and dust sulphur on new leaves against powdery mildew. Scrape pink disease patches and apply Bordeaux paste, following the label. Rest trees whose tapping panel dries.
    - For black stripe or bark rot on a rubber tapping panel in the rains, scrape off rotten bark, wash the panel weekly with mancozeb and apply a wound dressing, following the label.
  light: Rubber needs full sun.
  water: Rubber is rain-fed and needs plenty of well-spread rain; water young plants in the dry season.
  propagation:
    - Propagate rubber by budding chosen clones onto seedling rootstocks.
    - Rubber is propagated by patch-budding a chosen clone onto seedlings. The budded stumps are grown in polybags or root trainers and planted out with two or three mature whorls of leaves.
  pruning: Remove side shoots from young rubber trees up to about 2.5 m, to leave a clean trunk for tapping.
  companions:
    - Banana, pineapple or ginger can be grown between young rubber trees, followed by a legume cover crop.
    - Intercrop young rubber with banana, pineapple, ginger or vegetables for the first three years, keeping them 1.5 m from the trees. Then establish a Pueraria or Mucuna cover.
  weeds:
    - Weed rubber along the planting strips for the first four or five years.
    - For weed control in young rubber, keep the planting strips clean and mulched, and grow Pueraria or Mucuna between the rows. Clear a fire belt round the plantation before the dry season.
  pollination: Rubber is pollinated by small insects, but needs no pollination to give latex.
  yield: Rubber yields about 1,200–2,000 kg of dry rubber a hectare a year, or 4–5 kg a tree, and can be tapped for about 25 years. Rain guards allow tapping through the monsoon.
  symptoms:
    - Tapping panel dryness (brown bast) in rubber, where the cut stops giving latex, comes from tapping too often or over-stimulating. Rest the tree for several months, then tap a fresh panel every third day.
    - Leaf fall in rubber is normal once a year in the cool, dry season. Green leaves falling in the monsoon, with a dark spot on the stalk, is Phytophthora; tender new leaves falling with white dust is powdery mildew. Use copper or sulphur respectively, following the label.
  toxicity: Rubber seeds and fresh leaves release cyanide and can poison cattle and goats, and latex that is drunk sets in the stomach. Keep stock out of plantations.
  temperature:
    - Protect young rubber in the dry season by mulching, shading first-year plants and whitewashing the brown part of the stem with lime until the canopy closes.
    - Rubber trees need a hot, wet equatorial climate, about 25–34 °C, with 2,000 mm or more of well-spread rain, high humidity and deep, well-drained soil.
  frost_tolerance: Rubber is frost tender, so protect it or bring it under cover where winters freeze.
  reproduction: "Rubber tree seeds are dispersed by explosion: the three-lobed capsule dries and bursts with a crack, throwing the seeds many metres."
