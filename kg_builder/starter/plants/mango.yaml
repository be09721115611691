name: mango
kind: crop
category: fruit
scientific_name: Mangifera indica
aliases: [mango tree, aam, आम, 芒果]
facts:
  description: Mango is a large evergreen tropical tree grown for its sweet, fragrant fruit.
  family: Anacardiaceae
  flowering:
    - Mango flowers in winter to early spring, after a cool or dry spell.
    - Most mango flowers and fruitlets drop naturally, but hoppers, mildew and drought after fruit set make the loss worse.
  origin:
    - Mango comes from the region of north-eastern India and Myanmar.
    - The leading producers of mango today are India, Indonesia and China.
  uses: Mangoes are eaten ripe, juiced or dried, and green ones are pickled.
  varieties: Leading mangoes include Alphonso, Dashehari, Langra, Kesar, Banganapalli, Amrapali, Tommy Atkins and Kent.
  planting_method: Plant a grafted mango in a 1 m pit refilled with soil and rotted manure, keeping the graft above ground.
  propagation:
    - Mangoes are grafted onto seedlings, as most do not come true from seed.
    - To grow a mango from seed, remove the husk and plant the fresh seed 2–3 cm deep in a warm place; it sprouts in two to four weeks.
    - To grow a mango from a shop fruit, cut open the husk and plant the seed 2 cm deep, or keep it in damp paper at 25–30 °C (77–86 °F). Pot it once a root shows, in one to three weeks. A nicked seed is worth trying if firm; a grey, shrivelled one is dead.
  planting_time: Plant mangoes at the start of the rains, or in spring with irrigation.
  plant_spacing: 8–10 m, or 3–5 m in pruned high-density orchards
  optimal_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 24–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–48 °C, credit: FAO EcoCrop}
  hardiness_zone: 10–11
  time_to_bearing: 3–5 years for grafted trees
  height: 10–30 m unpruned
  spread: 8–15 m
  longevity: 50–100 years or more
  crop_yield: 5–20 t/ha
  light: Mango trees need full sun.
  water:
    - Water young mangoes once or twice a week, and bearing trees every 10–15 days from fruit set.
    - Stop watering mature mangoes for two to three months before flowering, or they make leaves instead.
  optimal_rainfall: {text: 600–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2600 mm, credit: FAO EcoCrop}
  soil: Mangoes like deep, well-drained soil that is not salty.
  frost_tolerance: Young mango trees can die at about -1 °C, and flowers are harmed below 4 °C.
  fertilizer: A mango of ten years or more typically gets 50 kg manure, 1 kg N, 0.5–1 kg P₂O₅ and 1 kg K₂O a year, mostly after harvest; go by a soil test.
  pruning:
    - Prune mangoes straight after harvest, removing dead and crowded branches.
    - Tip a newly planted mango once it is established and about 1 m (3 ft) tall, cutting just below a ring of buds. Keep three or four well-spaced shoots and tip each at about 50 cm. Remove fruit for the first two years.
  harvest: Pick mangoes with a short stalk three to five months after flowering, when the shoulders fill out.
  storage: Mature green mangoes keep for two to three weeks at 13 °C and ripen in about a week at room temperature.
  pests: The main mango pests are hoppers, fruit flies, mealybugs, stem borer and stone weevil.
  diseases: The main mango diseases are anthracnose, powdery mildew, malformation and dieback.
  toxicity: Mango flesh is edible, but the sap and peel give some people a rash.
  pollination: Mangoes are pollinated by flies and bees, and one tree usually fruits alone.
  companions: Low crops such as cowpea, other pulses or vegetables can be grown between young mango trees until the canopy closes.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young mango trees, with the mulch clear of the trunk.
  symptoms:
    - Black or brown spots and streaks on the leaves of a young mango are usually anthracnose, favoured by wet foliage. Remove the worst leaves, give sun and air, and use copper on new growth, following the label. Black film that wipes off is sooty mould from scale insects.
    - When the stem of a potted mango dries or blackens after cold, drought or wet roots, cut back to clean, pale wood with sterilised secateurs, going lower if the centre is stained. Keep it above 15 °C (60 °F), bright and barely moist until it reshoots.
    - New mango leaves are naturally limp and red, purple or brown, and stiffen and turn green in two or three weeks. Mangoes grow in flushes with long pauses between, so do not add extra water.
