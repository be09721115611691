name: sweet corn
kind: crop
category: vegetable
scientific_name: Zea mays var. saccharata
aliases: [sweetcorn, corn on the cob, sugar corn, स्वीट कॉर्न, maíz dulce, 甜玉米]
facts:
  description: Sweet corn is a sugary type of maize whose cobs are picked young as a vegetable.
  optimal_rainfall: {text: 800–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 600–1800 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 5.5–6.8, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 16–24 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 12–38 °C, credit: FAO EcoCrop}
  sowing_depth: 2–4 cm
  seed_rate: 8–15 kg/ha
  plant_spacing: 20–30 cm
  time_to_harvest: 65–100 days from sowing
  crop_cycle: {text: 65–100 days, credit: FAO EcoCrop}
  crop_yield: 8–18 t/ha of green cobs
  height: 1.5–2.5 m
  storage_life: 4–7 days in a fridge
  uses:
    - Sweet corn is boiled, roasted, frozen or canned.
    - An ear of sweet corn has about 90 calories, 3 g of protein and 2 g of fibre. Sweet corn is eaten as a vegetable, but is botanically a grain picked unripe.
  varieties:
    - Sweet corn comes in standard, sugar-enhanced and supersweet types; Golden Bantam, Silver Queen and Sugar 75 are well known.
    - {text: "Sweet corn varieties grown in India include the composites Madhuri, Priya and Win Orange, and the hybrids Sugar 75, HSC 1 and Pusa Super Sweet Corn 1. Hybrids give sweeter, more even cobs in 75–90 days.", conditions: [South Asia]}
  planting_method:
    - Sow sweet corn directly in a block of at least four rows so that the wind can pollinate it.
    - To grow sweet corn in a garden, sow after frost in soil above 16 °C (60 °F), 30 cm (1 ft) apart in a block rather than a row. Give full sun and steady water, and feed with nitrogen when knee-high and again at tasselling.
    - {text: "To grow sweet corn as a market crop in India, sow 7–10 kg/ha at 60–75 × 20–25 cm, well away from other maize, in batches two weeks apart. Manure as for hybrid maize and watch for fall armyworm. Pick about 20 days after silking and sell the same day.", conditions: [South Asia]}
  planting_time: Sow sweet corn after the last frost, when the soil is at least 16 °C, or 18 °C for supersweet kinds.
  harvest:
    - Pick sweet corn about three weeks after silking, when the silks are brown and a pierced kernel runs milky.
    - Sweet corn is ready when the silks are brown and dry and a punctured kernel gives milky juice. Clear juice means too early and paste too late.
  yield: A sweet corn plant gives one or two cobs.
  storage:
    - Chill sweet corn in its husk straight after picking, or blanch and freeze it.
    - Sweet corn seed is naturally shrivelled, especially supersweet kinds, and stays good for only one to three years. Test an old packet by keeping ten seeds on damp paper in the warm for a week, and sow more thickly if few sprout.
  pollination:
    - Sweet corn is wind-pollinated; keep it apart from field corn and popcorn, whose pollen makes the kernels starchy.
    - Sweet corn needs at least 12–16 plants, in a block such as four by four, for the wind to fill the ears. With fewer, shake pollen from the tassels on to the silks on several mornings. Expect one or two ears a plant.
    - When sweet corn tassels, silks follow within about a week. Keep it well watered, give a nitrogen feed, and shake the stalks in mid-morning to spread pollen. Do not cut off the tassels. Ears are ready about three weeks after the silks show.
    - Keep sweet corn away from popcorn, field corn and ornamental corn, or time them to tassel two weeks apart, as crossing makes this year's kernels starchy. Supersweet kinds need isolating from other sweet corn too.
  container:
    - Dwarf sweet corn can grow in large tubs at least 30 cm deep, with a dozen or more plants grouped for pollination.
    - Sweet corn can be grown in tubs at least 40–50 cm wide, with three or four plants in each and several tubs grouped together. Water daily, feed with nitrogen and pollinate by hand.
  toxicity: Sweet corn kernels are safe for people and pets, but a swallowed cob can block a dog's gut.
  origin:
    - Sweet corn comes from the Americas, where it arose as a sugary form of maize.
    - The largest producer of sweet corn today is the United States.
    - Florida and California lead the United States in fresh sweet corn, while Minnesota, Washington and Wisconsin grow most of that for canning and freezing.
  transplanting: Sweet corn started indoors sends out a root before its shoot, often sideways or through a peat pellet; this is normal. Move it at once into a deep pot, covering the root. Plant out at 10–15 cm tall, after frost and a week's hardening off.
  symptoms:
    - When young sweet corn looks wrong, purple leaves mean cold soil, pale yellow ones too little nitrogen or waterlogging, and rolled ones thirst. A seedling that suddenly goes limp has usually been chilled, rotted or cut by a cutworm or wireworm, so check its base.
    - Sweet corn ears with missing kernels were poorly pollinated, from too few plants, or heat and drought at silking. Corn that tassels while very short was stressed by cold, small pots or hunger and gives small ears.
    - Side shoots at the base of sweet corn are tillers, and roots above the soil are brace roots; leave both. Stalks blown over before tasselling usually straighten in a few days, and earthing up steadies them.
    - Swollen grey lumps on sweet corn ears or stalks are corn smut. Cut them off before they burst into black spores. Young, firm galls are eaten in Mexico as huitlacoche.
  companions: Beans or clover among sweet corn give it little nitrogen in the same season, so feed the corn anyway. Sow them once the corn is 15–30 cm tall. Where summers are too hot for pole beans, use cowpeas or yardlong beans.
  pests:
    - Worms in the tips of sweet corn ears are corn earworms; cut off the tip and eat the rest. Early sowings and tight-husked varieties suffer least. Ears torn open overnight mean raccoons, which a low electric fence stops.
    - Sweet corn seedlings pulled up with the seed eaten are the work of crows, other birds or squirrels. Cover the block with netting or fleece until the plants are 15–20 cm tall.
  fertilizer: Garden sweet corn needs plenty of nitrogen. Work in compost before sowing, and side-dress with blood meal or another nitrogen feed when knee-high and at tasselling. Lower leaves yellowing in a V from the tip show shortage.
  frost_tolerance:
    - Sweet corn under about 15 cm tall usually regrows after a light frost, as its growing point is still underground. Wait five days for a new leaf before resowing. Larger plants are killed.
    - Sweet corn is frost tender, so sow or plant it out only after the last frost.
  spacing: Thin sweet corn to one plant every 25–30 cm (10–12 in) by snipping the extras. Crowded plants grow tall but give small ears or none.
  propagation: Plain popcorn kernels will grow, but give popcorn and not sweet corn; leave the ears to dry on the stalk. Kernels from a fresh, frozen or canned ear are immature and will not sprout.
  soil: Fungus on the soil or sides of buckets of corn is usually a harmless cup fungus, mushroom or slime mould living on the potting mix. Scrape it off and check that the buckets drain.
  drought_tolerance: Sweet corn is sensitive to drought, above all at flowering and as the crop fills.
  shade_tolerance: Sweet corn does not tolerate shade, and crops poorly with less than six hours of sun.
relations:
  is_a: [maize]
