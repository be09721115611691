name: lychee
kind: crop
category: fruit
scientific_name: Litchi chinensis
aliases: [litchi, lichi, लीची, 荔枝]
facts:
  description:
    - Lychee is an evergreen subtropical tree from southern China with sweet, red-skinned fruit.
    - Lychees grow in bunches on an evergreen tree. The white flesh is an aril round one inedible seed.
  family: Sapindaceae
  flowering: Lychee flowers in late winter or spring, after a cool, dry spell.
  varieties:
    - Shahi, China, Mauritius and Brewster are well-known lychees.
    - {text: "Suitable litchi varieties for India are Shahi and China in Bihar and the north-east foothills, Bombai and Bedana in Bengal, and Dehradun, Calcuttia and Rose Scented in the north-west. Plant air-layers on a frost-free, well-watered site.", conditions: [South Asia]}
  propagation:
    - Lychees are grown by air layering.
    - Sow a lychee seed fresh from the fruit, 2 cm deep in warm, moist, acid mix; it sprouts in one to four weeks. New leaves are naturally bronze. Use rainwater, and expect a long pause after the first leaves.
  planting_time: Plant lychees during the monsoon.
  plant_spacing: 8–10 m
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–35 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 15–40 °C, credit: FAO EcoCrop}
  hardiness_zone: 10–11
  time_to_bearing: 3–6 years
  height: 6–15 m
  crop_yield: 5–12 t/ha
  light: Lychees need full sun and shelter from hot wind.
  water: Water lychees regularly from fruit set to harvest to limit cracking.
  optimal_rainfall: {text: 1000–1700 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 700–2800 mm, credit: FAO EcoCrop}
  soil: Lychees like deep, well-drained loam.
  fertilizer:
    - Feed lychees after harvest and after fruit set, and avoid nitrogen before flowering.
    - A litchi tree of ten years or more needs about 60 kg of farmyard manure, 600–800 g N, 300–400 g P2O5 and 600 g K2O a year. Apply most just after harvest and the rest after fruit set, and none in the months before flowering.
  harvest:
    - Cut lychees in bunches when fully red, as they do not ripen afterwards.
    - {text: "Litchi season in north India is short, from mid-May to June. Whole bunches are cut when red, as the fruit does not ripen after picking.", conditions: [South Asia]}
  storage: Lychees keep for three to five weeks at 2–5 °C.
  pests:
    - Lychee pests include fruit borer, erinose mite, birds and bats.
    - For litchi fruit borer, destroy fallen fruit and spray neem at fruit set, then an approved insecticide such as novaluron if needed. For velvety brown leaves caused by mites, prune and burn affected shoots and spray a miticide on the new flush, following the label.
  toxicity: Ripe lychee flesh is edible, but seeds and unripe fruit can dangerously lower blood sugar, especially in underfed children.
  companions: Low crops such as cowpea, other pulses or vegetables can be grown between young lychee trees until the canopy closes.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young lychee trees, with the mulch clear of the trunk.
  origin:
    - Lychee comes from southern China and northern Vietnam.
    - Most of the world's lychee crop is grown in China, India and Vietnam.
    - Bihar is the largest producer of litchi (lychee) in India, centred on Muzaffarpur.
  uses:
    - Lychee is grown for fruit that is eaten fresh, canned or juiced.
    - Lychees have about 66 calories per 100 g and more vitamin C than oranges. Unripe ones eaten on an empty stomach can cause dangerously low blood sugar in children.
  planting_method:
    - Plant lychee as an air-layered sapling in a wide pit mixed with compost, sheltered from wind.
    - {text: "To grow litchi in north India, plant air layers 8–10 m apart in August–September, sheltered from hot wind and frost. Shahi, China, Rose Scented and Dehradun are the main varieties. Manure after harvest and irrigate from fruit set; bearing starts in five or six years.", conditions: [South Asia]}
  lifespan: Lychee is an evergreen tree that can live for over a century.
  diseases: The main diseases of lychee are anthracnose and fruit rots.
  pruning: Prune lychee lightly straight after harvest.
  pollination: Lychee is pollinated by bees and other insects.
  container: A garden lychee needs a nearly frost-free site, acid, well-drained soil, shelter from wind and steady water, with a cool, dry winter to flower. Buy an air-layered tree, as seedlings take ten years or more. Brown leaf tips come from salts or dry wind.
  symptoms:
    - To reduce fruit cracking and drop in litchi, irrigate every few days from fruit set, mulch, grow a windbreak and spray boron on young fruit, following the label.
    - A litchi that fails to flower has usually put out new leaves in late autumn. Stop irrigation and nitrogen about three months before flowering, and prune only at harvest.
    - Scorched litchi leaf tips come from hot, dry wind, salty water or potash shortage. Shelter and mulch young trees, irrigate often in summer and avoid heavy doses of fertiliser.
  yield: A mature litchi tree gives about 80–150 kg a year. Cut the bunches with a little twig in the early morning and keep them cool, as the skin browns within two days.
  frost_tolerance: Lychee is frost tender, so protect it or bring it under cover where winters freeze.
  temperature: Lychees need a subtropical climate with hot, humid summers and a cool, dry, frost-free winter to trigger flowering.
