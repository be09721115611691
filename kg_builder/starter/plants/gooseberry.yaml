name: gooseberry
kind: crop
category: fruit
scientific_name: Ribes uva-crispa
synonyms: [Ribes grossularia]
aliases: [european gooseberry]
facts:
  description: Gooseberry is a hardy, spiny shrub with tart green, yellow or red berries.
  family: Grossulariaceae
  propagation: Gooseberries are grown from hardwood cuttings or layers.
  planting_time: Plant gooseberries from late autumn to early spring.
  plant_spacing: 1.2–1.5 m
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 3–40 °C, credit: FAO EcoCrop}
  hardiness_zone: 3–8
  time_to_bearing: 2–3 years
  height: 1–1.5 m
  light: Gooseberries grow in sun or partial shade.
  water: Water gooseberries in dry spells as the fruit swells.
  optimal_rainfall: {text: 900–1300 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–1700 mm, credit: FAO EcoCrop}
  soil: Gooseberries like moist, well-drained loam.
  pruning:
    - Prune gooseberries in winter to an open goblet, removing the oldest stems.
    - Prune gooseberries in winter to an open goblet, removing low, crossing and old branches and cutting side shoots to two or three buds. Shorten new side shoots to five leaves in midsummer to cut down mildew.
  harvest:
    - Pick gooseberries green for cooking, or slightly soft for eating fresh.
    - Pick alternate gooseberries green in early summer for cooking, and leave the rest to soften and sweeten for eating raw.
  pests:
    - Sawfly larvae can strip a gooseberry bush in days, and birds take buds and fruit.
    - A gooseberry or currant bush stripped of leaves in days has sawfly larvae, green with black spots. Check low in the centre from mid-spring and pick them off. Bt does not kill them. The bush usually recovers.
  diseases:
    - Powdery mildew is the main gooseberry disease.
    - White powder on gooseberry shoots, turning to brown felt on the fruit, is American gooseberry mildew. Cut out the tips, open up the bush and avoid high-nitrogen feed. The fruit is edible once rubbed clean.
  pollination: Gooseberries are self-fertile.
  origin: Gooseberry comes from Europe and western Asia, with related species in North America.
  uses: Gooseberry is grown for berries that are cooked, made into jam or eaten ripe.
  varieties: Well-known kinds of gooseberry include Invicta, Hinnonmaki Red, Captivator and Pixwell.
  planting_method:
    - Plant gooseberry in a hole twice as wide as its root ball, no deeper than it grew in the pot, then water well and mulch.
    - To grow gooseberries, plant 1.2–1.5 m apart in sun or part shade, choosing a mildew-resistant kind such as Invicta. Mulch, prune to an open goblet in winter and net the fruit. One bush fruits alone.
  fertilizer: Feed gooseberry with compost and a potash-rich fertiliser in early spring, avoiding much nitrogen.
  lifespan: Gooseberry is a perennial bush that crops for 15–20 years.
  toxicity: Gooseberries are safe for people to eat, green or ripe, but the unrelated cape gooseberry, in its papery husk, is poisonous until ripe.
  yield: A mature gooseberry bush gives about 2–4 kg of fruit a year.
  storage: Gooseberry keeps for one to two weeks in a fridge and freezes well.
  weeds: Clear perennial weeds before planting gooseberry, then mulch and pull weeds by hand, as deep hoeing harms the roots.
  symptoms: Gooseberry leaves that look bleached are usually sun-scorched, short of iron on limy soil, or coated with powdery mildew, which rubs off. Give afternoon shade and mulch, use chelated iron if the veins stay green, and cut out mildewed tips.
  frost_tolerance: Gooseberry is winter hardy when dormant, but a late frost can spoil the flowers or new shoots.
  shade_tolerance: Gooseberry tolerates light shade, though the crop is smaller and later than in full sun.
  temperature: Gooseberries need a cool, moist climate with cold winters, as in northern Europe, and ripen in early to mid summer. The Indian gooseberry (amla) and Cape gooseberry are unrelated plants.
