name: cashew
kind: crop
category: nut
scientific_name: Anacardium occidentale
aliases: [cashew nut, cashewnut, kaju, munthiri, काजू, marañón, 腰果, mundiri]
facts:
  description:
    - Cashew is a spreading tropical tree from Brazil whose nut hangs below a fleshy cashew apple.
    - Each cashew nut hangs in a shell beneath a fleshy, edible cashew apple. The shell holds a caustic oil, so the nuts are steamed or roasted and never sold in the shell.
  family: Anacardiaceae
  varieties:
    - Vengurla 4, VRI 3 and Bhaskara are common Indian cashews.
    - {text: "Good cashew varieties in India are VRI 3 in Tamil Nadu, Vengurla 4 and 7 in Maharashtra and the east, Ullal 3 and Bhaskara in Karnataka, Dhana and Priyanka in Kerala, and BPP 8 in Andhra Pradesh.", conditions: [South Asia]}
  propagation:
    - Cashew is best grown from softwood grafts.
    - Cashew is propagated by softwood grafting. Wedge a mature scion, stripped of leaves a week before, into a seedling 40–60 days old and cap it with polythene in shade. Grafts are ready to plant in five to six months.
  planting_time: Plant cashew at the start of the monsoon.
  plant_spacing: 7–8 m, or 4–5 m in high-density orchards
  optimal_ph: {text: 4.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 3.8–8.7, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–35 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–46 °C, credit: FAO EcoCrop}
  time_to_bearing: 3–4 years
  height: 6–12 m
  crop_yield: 0.7–2 t/ha of raw nuts
  light: Cashew needs full sun.
  water: Cashew is mostly rainfed, but young trees need water in the dry season.
  optimal_rainfall: {text: 750–1600 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–4000 mm, credit: FAO EcoCrop}
  soil: Cashew grows in sandy or laterite soil and dislikes waterlogging.
  fertilizer:
    - A mature cashew typically gets 500–1,000 g N, 125–250 g P₂O₅ and 125–250 g K₂O a year; go by a soil test.
    - A cashew tree of four or five years and more needs about 500 g N, 125 g P2O5 and 125 g K2O a year with 15–25 kg of manure. Apply it in a ring under the canopy as the heavy rains end. Build up to this gradually in young trees.
  pruning:
    - Prune dead and crossing cashew branches after harvest.
    - Prune cashew after harvest and before the new flush, removing dead, crossing and low branches, and paste large cuts with Bordeaux. Poor but healthy trees can be cut to about 1 m and the new shoots grafted with a good variety.
  harvest:
    - Gather fallen cashews, twist off the nuts and sun-dry them for two or three days.
    - "The steps in cashew nut shelling are: sun-dry the raw nuts for two or three days; steam or roast them; cool; cut the shell and lift out the kernel; oven-dry; peel the skin; then grade and pack. Wear gloves, as the shell liquid blisters skin."
  pests:
    - Tea mosquito bug and stem and root borer are the main cashew pests.
    - "Cashew gets up to three sprays against tea mosquito bug: the first at new flush, the second at flowering and the third at nut set. For the second spray use lambda-cyhalothrin or acetamiprid, adding a fungicide such as carbendazim if panicles are blackening. Avoid bee hours and spray following the label."
    - For stem and root borer in cashew, look for gum and frass at the collar, chisel out the grubs and swab the trunk with an approved insecticide, following the label. Uproot dead trees, which breed more.
    - For leaf miner, leaf webber and apple and nut borer in cashew, remove webbed shoots and bored fruit. The flush and flowering sprays against tea mosquito bug usually control these too.
    - Caterpillars in cashew web, mine or eat the new leaves and flowers. Cut off and destroy webbed shoots and spray neem on young larvae. If much of the flush is attacked, use lambda-cyhalothrin or quinalphos, following the label, but not while bees are on the flowers.
  diseases:
    - Cashew gets anthracnose, dieback and powdery mildew.
    - Flower blight in cashew, where panicles blacken and dry, is caused by tea mosquito bug feeding followed by anthracnose fungus. Prune dead shoots, and spray lambda-cyhalothrin with copper oxychloride or carbendazim as panicles emerge, repeating at nut set and following the label.
    - For dieback or pink disease in cashew, cut affected branches below the infection, apply Bordeaux paste and spray Bordeaux mixture before and after the monsoon, following the label.
  toxicity: Cashew shells hold an oil that blisters skin, so the nuts must be steamed or roasted and shelled before eating.
  companions:
    - Low crops such as cowpea, other pulses or vegetables can be grown between young cashew trees until the canopy closes.
    - Groundnut, cowpea, black gram, tapioca or pineapple can be intercropped in cashew for the first three or four years, outside the tree basins.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young cashew trees, with the mulch clear of the trunk.
  origin:
    - Cashew comes from north-east Brazil.
    - The leading producers of cashew today are Côte d'Ivoire and India.
    - Maharashtra, Andhra Pradesh and Odisha are the leading cashew states of India. Vietnam is the largest exporter of shelled cashews.
  uses:
    - Cashew is grown for its kernels, its juicy cashew apples and an industrial oil from the shells.
    - Cashews are about 44% fat, mostly unsaturated, and 18% protein, and are rich in copper and magnesium. A small handful has about 160 calories.
  planting_method:
    - Plant grafted cashew in a wide hole with the graft well above the soil, then stake, water and mulch it.
    - To grow cashew, plant softwood grafts 7–8 m apart in 60 cm pits with the monsoon, on sunny, well-drained land. Stake and mulch them, remove shoots below the graft and take off flowers for two years. Manure after the heavy rains and protect each flush from tea mosquito bug.
  lifespan:
    - Cashew is an evergreen tree that crops for 30–40 years.
    - A cashew tree lives about 50–60 years and crops well for about 25–30.
  storage: Dry raw cashew nuts in the sun for two to three days, then store them in jute sacks off the floor.
  pollination: Cashew is pollinated by bees and other insects.
  yield: A well-kept grafted cashew starts bearing in its third year and gives about 8–15 kg of raw nuts a year by the tenth. Gather fallen nuts and sun-dry them for two or three days.
  symptoms:
    - Flower drying and nut drop in cashew come mainly from tea mosquito bug, thrips and drought. Protect the flush and flowers with timely sprays, following the label. Mulch, and irrigate fortnightly after fruit set where possible.
    - A cashew tree that yellows and sheds leaves usually has stem and root borer; look for gum and frass at the collar and dig out the grubs. Scorched shoot tips and flowers on an otherwise green tree are tea mosquito bug damage.
  frost_tolerance: Cashew is frost tender, so protect it or bring it under cover where winters freeze.
  drought_tolerance: Cashew is drought tolerant once established, but yields more with water in long dry spells.
  temperature: Cashew trees need a hot, frost-free tropical climate, with 1,000–2,000 mm of rain and a dry season for flowering. Cashews grow on poor sandy or laterite soil, often near coasts.
  reproduction: The cashew apple is a swollen flower stalk, a false fruit, that attracts fruit bats. They carry it off and drop the attached nut, so dispersing the seed.
