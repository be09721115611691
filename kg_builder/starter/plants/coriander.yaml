name: coriander
kind: crop
category: herb
scientific_name: Coriandrum sativum
aliases: [cilantro, dhania, dhaniya, kothamalli, kothimbir, धनिया, 香菜]
facts:
  description:
    - Coriander is a quick, cool-season annual grown for its leaves (cilantro) and seeds.
    - Coriander and cilantro are the same plant. In America the leaves are called cilantro and the dried seeds coriander; in India both are dhania.
    - Cilantro and coriander are the same plant. North Americans call the leaves cilantro and the seeds coriander, while in Britain both are coriander. Its first two leaves are long and plain, and the lobed ones follow.
    - Cilantro and coriander are the same plant. In North America cilantro means the leaves and coriander the dried seeds; elsewhere coriander means both.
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
    - Madhya Pradesh, Rajasthan and Gujarat grow most of India's coriander seed. California is the leading cilantro state of the United States.
  uses: Coriander leaves, roots and dried seeds all flavour food.
  varieties:
    - Calypso and Santo are slow-bolting leaf corianders; RCr 41 and Gujarat Coriander 2 are Indian seed varieties.
    - {text: "Coriander varieties in India include Hisar Anand, Hisar Sugandh, Pant Haritima, RCr-41, Gujarat Coriander 2 and, in the south, CO 4 and Sadhana.", conditions: [South Asia]}
  planting_method:
    - Gently split coriander seeds, soak them overnight and sow directly, every three weeks for leaves.
    - For seed treatment of coriander, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
    - {text: "To grow coriander (dhania) in India, split the seed, soak it overnight and sow 10–15 kg/ha in rows 30 cm apart in October–November. Give manure and about 60:30:20 kg/ha NPK when irrigated. Pull leaves at 30–40 days or harvest seed at 90–140 days.", conditions: [South Asia]}
    - To grow cilantro (coriander), sow it where it is to stay, 1 cm deep, in cool spring or autumn weather, in a bed or a pot 20 cm deep. Keep it moist, shade it in heat and cut outer leaves. Each sowing lasts only a few weeks, so resow every three weeks.
    - To grow green coriander in summer, use a half-shade net, sow split, soaked seed of a heat-tolerant leafy variety and sprinkle lightly every day. Germination is poor above about 30 °C.
  planting_time:
    - Sow coriander in spring and autumn, or in rabi.
    - {text: "In north India, sow coriander for seed from mid-October to mid-November, and for leaves from September to February. In Tamil Nadu the seasons are June–July and October–November.", conditions: [South Asia]}
  temperature:
    - Coriander bolts quickly in long days and above about 27 °C.
    - To slow cilantro bolting, sow a slow-bolt variety in early spring or autumn, in deep, moist soil with afternoon shade. In hot climates grow it through winter; it stands light frost.
    - To protect flowering coriander, cumin or fennel from frost, irrigate lightly before a still, cold night, and sow on time so that flowering misses the coldest weeks.
  light: Coriander likes sun in cool weather and afternoon shade in heat.
  water: Keep coriander evenly moist, as dry soil makes it bolt.
  optimal_rainfall: {text: 500–1400 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2600 mm, credit: FAO EcoCrop}
  soil:
    - Coriander likes light, fertile, well-drained soil.
    - For field preparation for coriander, irrigate, plough two or three times to a fine tilth and mix in about 10 tonnes of farmyard manure per hectare. Form small, level beds.
  frost_tolerance: Coriander leaves stand light frost, but the flowers do not.
  fertilizer:
    - A coriander seed crop typically gets 40–60 kg N, 30 kg P2O5 and 20 kg K2O per hectare; go by a soil test.
    - Irrigated coriander needs about 10–15 t of farmyard manure, 60 kg N, 30 kg P2O5 and 20 kg K2O per hectare. Split the nitrogen between sowing, 30 days and flowering; a rainfed crop takes a third as much.
  harvest:
    - Cut outer coriander leaves from 10–15 cm tall, and gather seed as it turns brown.
    - Harvest cilantro by cutting outer stems near the base, taking a third at most and sparing the central growing point. A plant cut through its centre seldom regrows; if no new leaves show in ten days, resow.
    - To harvest coriander seed, let the plant flower and cut the heads when the seeds turn tan. Dry them in a paper bag. Green seeds, flowers and roots are edible too.
  storage: Fresh coriander keeps one to two weeks stood in water in a fridge.
  pests:
    - Aphids are the main pest of coriander.
    - Green worms and holes on cilantro are usually looper or armyworm caterpillars; small nibbles on seedlings are from slugs, earwigs or birds. Hand-pick at dusk, cover with mesh, and use Bt for caterpillars, following the label. Washed leaves are fine to eat.
  diseases:
    - The main diseases of coriander are powdery mildew, wilt and stem gall.
    - For disease control in coriander, sow clean, Trichoderma-treated seed and rotate against wilt and stem gall. On seed crops, spray wettable sulphur for powdery mildew and hexaconazole for stem gall, following the label.
    - Blight of coriander makes dark spots on leaves and flower heads in cloudy, humid weather. Sow treated seed, avoid dense stands and spray mancozeb at the first signs, following the label.
  container:
    - Grow coriander in pots at least 20 cm deep.
    - Supermarket pots of coriander are crowded seedlings meant to be eaten within a week or two, and seldom last. Keep them cool and bright, water from below, and sow seed for a longer supply.
  propagation:
    - Coriander is grown from seed.
    - Whole coriander seed from the spice cupboard will often grow cilantro, unless it is old, roasted or irradiated. Gently crack the husks, soak overnight and sow thickly; allow two to three weeks. It may bolt sooner than leaf varieties.
  lifespan: Coriander is an annual.
  toxicity:
    - Coriander leaves, roots and seeds are safe to eat, and the plant is not poisonous to dogs or cats.
    - Cilantro that has bolted, reddened or been nibbled is safe to eat after washing; discard slimy or mouldy leaves. Do not eat a self-sown lookalike unless you are certain of it, as poisonous hemlock and fool's parsley have similar leaves.
  pruning: Pick the outer leaves of coriander often and pinch out flower stems, unless you want seed.
  companions: Rotate coriander with cereals or pulses, and avoid following cumin, fennel or carrot.
  weeds:
    - Weed coriander about three weeks after sowing, and again two to three weeks later.
    - For weed control in coriander, fenugreek or cumin, spray pendimethalin on moist soil just after sowing, where approved, following the label. Hand-weed at about 30 and 55 days.
  pollination: Coriander needs no pollination for leaves, but bees improve its seed yield.
  symptoms:
    - Cilantro that grows tall with feathery leaves and white flowers is bolting, triggered by heat, long days, dryness or transplanting. Cutting it back will not reverse it. Use the leaves, let it make coriander seed, and resow in a cooler spot.
    - Yellow, limp or curling cilantro is usually too hot, overwatered, crowded or carrying aphids. Check under the leaves, thin it, and keep it cool, bright and just moist. Floppy seedlings need more light. An odd curled leaf on a growing seedling is harmless.
    - Red or purple leaves and tips on cilantro seedlings come from cold, strong sun or hunger, and old seed leaves often redden before dropping. If new leaves are green, all is well; give a weak feed. The leaves are safe to eat.
    - Cilantro seedlings that are long, pale and falling over need more light and cooler air. Add a little mix round the stems and move them outside or under a lamp. Some sprawl is natural.
    - Yellowing in a coriander field comes from waterlogging, nitrogen shortage, aphids or wilt. Irrigate lightly, top-dress a little urea and check the shoots for aphids. Patches that droop and die are wilt; rotate that land.
  spacing: Cilantro grown for leaf tolerates crowding, and each round seed gives two seedlings. Thin to about 5 cm (2 in) apart by snipping extras to eat. If it is yellowing or floppy, thin harder and feed.
  transplanting: Cilantro dislikes root disturbance and may bolt after it. Repot seedlings early, at one or two true leaves, moving the whole clump into a final pot at least 20 cm (8 in) deep.
  drought_tolerance: Coriander is sensitive to drought and needs steady moisture to crop well.
  shade_tolerance: Coriander tolerates part shade, and crops with about four hours of sun a day.
