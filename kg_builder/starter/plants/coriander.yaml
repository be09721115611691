name: coriander
kind: crop
category: herb
scientific_name: Coriandrum sativum
aliases: [cilantro, dhania, dhaniya, kothamalli, kothimbir, धनिया, 香菜]
facts:
  description: Coriander is a quick, cool-season annual grown for its leaves (cilantro) and seeds.
  family: Apiaceae
  sowing_depth: 1–2 cm
  seed_rate: 10–20 kg/ha
  germination_time: 7–20 days
  plant_spacing: 5–15 cm
  row_spacing: 20–30 cm
  optimal_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 4–32 °C, credit: FAO EcoCrop}
  time_to_harvest:
    - 30–50 days for leaves
    - 90–130 days for seed
  crop_yield: 0.8–2 t/ha of seed
  height: 0.3–0.9 m
  origin:
    - Coriander comes from the eastern Mediterranean and western Asia.
    - The largest producer of coriander today is India.
  uses: Coriander leaves, roots and dried seeds all flavour food.
  varieties:
    - Calypso and Santo are slow-bolting leaf corianders; RCr 41 and Gujarat Coriander 2 are Indian seed varieties.
    - {text: "Coriander varieties in India include Hisar Anand, Hisar Sugandh, Pant Haritima, RCr-41, Gujarat Coriander 2 and, in the south, CO 4 and Sadhana.", conditions: [South Asia]}
  planting_method:
    - Gently split coriander seeds, soak them overnight and sow directly, every three weeks for leaves.
    - For seed treatment of coriander, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
    - {text: "To grow coriander (dhania) in India, split the seed, soak it overnight and sow 10–15 kg/ha in rows 30 cm apart in October–November. Give manure and about 60:30:20 kg/ha NPK when irrigated. Pull leaves at 30–40 days or harvest seed at 90–140 days.", conditions: [South Asia]}
  planting_time: Sow coriander in spring and autumn, or in rabi.
  temperature: Coriander bolts quickly in long days and above about 27 °C.
  light: Coriander likes sun in cool weather and afternoon shade in heat.
  water: Keep coriander evenly moist, as dry soil makes it bolt.
  optimal_rainfall: {text: 500–1400 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2600 mm, credit: FAO EcoCrop}
  soil: Coriander likes light, fertile, well-drained soil.
  frost_tolerance: Coriander leaves stand light frost, but the flowers do not.
  fertilizer: A coriander seed crop typically gets 40–60 kg N, 30 kg P2O5 and 20 kg K2O per hectare; go by a soil test.
  harvest: Cut outer coriander leaves from 10–15 cm tall, and gather seed as it turns brown.
  storage: Fresh coriander keeps one to two weeks stood in water in a fridge.
  pests: Aphids are the main pest of coriander.
  diseases:
    - The main diseases of coriander are powdery mildew, wilt and stem gall.
    - For disease control in coriander, sow clean, Trichoderma-treated seed and rotate against wilt and stem gall. On seed crops, spray wettable sulphur for powdery mildew and hexaconazole for stem gall, following the label.
  container: Grow coriander in pots at least 20 cm deep.
  propagation: Coriander is grown from seed.
  lifespan: Coriander is an annual.
  toxicity: Coriander leaves, roots and seeds are safe to eat, and the plant is not poisonous to dogs or cats.
  pruning: Pick the outer leaves of coriander often and pinch out flower stems, unless you want seed.
  companions: Rotate coriander with cereals or pulses, and avoid following cumin, fennel or carrot.
  weeds: Weed coriander about three weeks after sowing, and again two to three weeks later.
  pollination: Coriander needs no pollination for leaves, but bees improve its seed yield.
