name: avocado
kind: crop
category: fruit
scientific_name: Persea americana
aliases: [avocado tree, avo, butter fruit, aguacate, palta, 牛油果]
facts:
  description:
    - Avocado is an evergreen tree from Mexico and Central America with rich, oily fruit.
    - An avocado tree's roots are shallow and wide-spreading, with most feeder roots in the top 15–45 cm of soil and a few deeper anchor roots. They have almost no root hairs and need air, so mulch them and avoid digging or waterlogging.
    - An avocado is a fruit, botanically a berry with one large seed, and softens only after picking. Its name comes from the Aztec word ahuacatl.
  family: Lauraceae
  varieties:
    - Hass is the main avocado; others include Fuerte, Reed and the hardier Bacon and Mexicola.
    - An avocado's variety cannot be told from a seedling, as each is unique. Of fruits, Hass is pebbly and turns black, while Fuerte and Bacon are smooth and stay green. Leaves smelling of anise mark the hardier Mexican race.
  planting_method:
    - Plant a grafted avocado on a mound without disturbing its roots, and mulch it well.
    - {text: "To grow avocado (butter fruit) in India, plant grafts 7–8 m apart with the monsoon on very well-drained hill land, as in Kodagu, the Palani hills or Sikkim. Arka Supreme and TKD 1 are Indian varieties. Grafts bear in three or four years.", conditions: [South Asia]}
    - To plant an avocado tree in a garden, choose a frost-free, sunny, sheltered spot and set it on a mound without disturbing the roots. Mulch thickly, water often at first, and shade or whitewash the green trunk.
  propagation:
    - To sprout an avocado stone, half bury it pointed end up, or suspend its base in water, for two to eight weeks.
    - Avocados for fruit are grafted, as seedlings are slow and do not come true.
    - To sprout an avocado pit, suspend it with the broad end in water, or wrap it in damp paper in a bag, at 20–25 °C (68–77 °F). It usually cracks in two to eight weeks but can take three months or more in a cool room. Only a soft, mouldy pit is a dud.
    - Avocado cuttings root slowly and mostly fail. Try 15 cm half-ripe tips with rooting hormone, in a warm, covered pot for two or three months. Grafting onto a seedling is the reliable way to copy a tree.
  planting_time: Plant avocados in spring or at the start of the rains.
  plant_spacing: 6–10 m
  optimal_ph: {text: 5–5.8, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–7, credit: FAO EcoCrop}
  optimal_temperature: 18–28 °C
  hardiness_zone: 9–11
  time_to_bearing: 3–4 years if grafted, or 5–13 years from seed
  height: 6–20 m
  crop_yield: 7–20 t/ha
  light: Avocados need full sun, though young bark and leaves can scorch.
  water: Water avocados deeply when the top few centimetres dry; brown leaf tips point to salt or drought.
  optimal_rainfall: {text: 500–2000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2500 mm, credit: FAO EcoCrop}
  soil:
    - Avocados need loose, very well-drained soil.
    - Little balls in the soil of a potted avocado that burst with liquid when squeezed are almost always slow-release fertiliser capsules, and should be left. Slug and snail eggs are soft, jelly-like and laid in clusters.
  frost_tolerance:
    - Hass avocado is damaged at about -1 to -2 °C, while Mexican types stand about -6 °C.
    - Young avocado plants are damaged at about 0 °C (32 °F), so bring pots in when nights fall below 7–10 °C (45–50 °F). Move them out gradually in summer, as indoor leaves sunburn.
    - Avocado is frost tender, so protect it or bring it under cover where winters freeze.
  fertilizer:
    - Feed avocados little and often from spring to late summer with a nitrogen-rich fertiliser containing zinc.
    - A bearing avocado orchard typically gets 80–160 kg N, 30–50 kg P2O5 and 80–160 kg K2O per hectare a year; go by a soil test.
  pruning:
    - Prune avocados lightly after harvest, and pinch the tip of a leggy seedling to make it branch.
    - To make an avocado plant branch, pinch out the tip when it is about 30 cm (1 ft) tall with several full leaves, or cut a leggy one back above a leaf in spring. Always leave some leaves. Repeat after each 15–20 cm of growth.
    - Several stems from one avocado pit are normal and do no harm. Keep them for a bushy plant, or cut off the weaker ones for a single trunk. A dry, brown stub above an old cut is harmless.
  harvest:
    - Avocados soften only after picking, so pick one and see whether it ripens in a week or two without shrivelling.
    - An avocado grown from a pit takes about 5–13 years to fruit, may never do so indoors, and will not match its parent. A grafted tree crops in three or four years.
    - "Avocados do not soften on the tree. Pick one at full size and keep it indoors: if it softens evenly within two weeks, the crop is mature; if it shrivels, wait a month."
    - {text: "Avocado season is about February to September in California and June to January in Florida, while Mexico harvests all year. The fruit is clipped by hand with long poles.", conditions: [North America]}
  storage: Ripen avocados at room temperature, then refrigerate them for a few days.
  pests:
    - Avocado pests include thrips, mites and scale insects.
    - Fine webs and brown speckling on indoor avocado leaves are spider mites, and white fluff is mealybugs. Shower the plant and use insecticidal soap, following the label.
  diseases:
    - Phytophthora root rot is the worst avocado disease, followed by anthracnose.
    - Wilting and dieback in an avocado orchard is usually Phytophthora root rot from wet soil. Plant on mounds, drain well, mulch away from the trunk and apply potassium phosphonate, following the label.
  toxicity:
    - Avocado flesh is safe for people, but the leaves, bark, stone and fruit can poison birds, rabbits, horses and ruminants.
    - Avocado leaves, bark, skin and stones contain persin, which damages the heart or udder of goats, sheep, cattle, horses, rabbits and birds. Fence stock out of avocado orchards and never give them prunings.
  pollination:
    - One avocado can fruit alone, but a type A and a type B variety together crop better.
    - A single avocado tree often sets some fruit, and a type A such as Hass crops better near a type B such as Fuerte or Bacon. Shedding nearly all the flowers and many fruitlets is normal.
  container:
    - Pot an avocado seedling in free-draining mix with the top of the stone showing; it seldom fruits indoors.
    - To care for a potted avocado seedling, give it the brightest window, 16–27 °C (60–80 °F) and a draining pot. Water thoroughly when the top 3 cm is dry, feed monthly in summer, repot each spring and pinch the tip to make it branch. Keep it from frost.
    - An avocado tree can live outdoors in a pot at least 60 cm (2 ft) wide with very free-draining mix, but crops lightly. Choose a grafted compact variety such as Wurtz (Little Cado), water regularly and shelter it from frost and wind.
    - An avocado can stay in water for several months, but stalls and yellows once the pit's food is gone. Pot it in airy mix and keep it extra moist for the first two weeks.
  transplanting:
    - Pot up a water-grown avocado once it has good roots and its first leaves.
    - Put a sprouted avocado seed in soil when its roots are 5–10 cm (2–4 in) long and a shoot has started. Use a 20 cm pot of free-draining mix, leave the top half of the pit showing and handle the brittle roots gently.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young avocado trees, with the mulch clear of the trunk.
  origin:
    - Avocado comes from Mexico and Central America.
    - The largest producer of avocado today is Mexico.
    - California grows about 90% of the avocados in the United States, and Florida most of the rest. Most sold there are imported from Michoacán in Mexico.
  uses:
    - Avocado is grown for its rich, oily fruit, which is eaten fresh or pressed for oil.
    - Avocado has about 160 calories, 15 g of mostly monounsaturated fat and 7 g of fibre per 100 g, and more potassium than a banana.
  lifespan:
    - Avocado is a long-lived evergreen tree that can crop for 50 years or more.
    - An avocado tree can live and bear for 50–100 years or more. The original Hass tree in California lived for 76 years.
  symptoms:
    - Brown tips and edges on avocado leaves usually come from salts in tap water or fertiliser, dry air or irregular watering. Flush the pot monthly with rainwater and keep it from radiators. Brown patches spreading from the middle of leaves suggest overwatering or sunburn.
    - An avocado plant that droops, yellows or seems to be dying most often has soggy, rotting roots, or is cold or very dry. Check the roots, trim any black ones and repot in airy mix. Keep it warm and bright; a green stem can releaf.
    - Avocado trees normally shed old leaves in spring as flowers and new buds open. If the new growth is healthy, nothing is wrong. Keep watering evenly, and shade bare branches from strong sun.
    - An avocado that wilts and browns after repotting or root cutting is in shock. Keep it in bright shade and humid air, just moist and unfed, and remove some leaves if many roots were lost. Cut back only parts that die.
    - When something is wrong with an avocado plant, brown tips mean salts or dry air, yellow drooping leaves mean wet roots, bleached patches mean sunburn, and a tall bare stem means too little light. Give bright light and rainwater, and let the top 3 cm dry between waterings.
    - A tall, spindly avocado with a few leaves on top needs more light. Move it to the sunniest window and cut it back above a leaf or bud in spring to make it branch.
    - An avocado pit splitting in two is normal, as the root and shoot emerge from the crack. Leave the halves on, since they feed the seedling, until they shrivel by themselves.
    - An avocado pit with a long root but no shoot just needs time and warmth; the stem often follows a month or more later. Keep it bright and change the water weekly.
    - Reddish, soft, drooping new avocado leaves are normal and turn green as they harden. A pure white seedling lacks chlorophyll and will die when the pit is used up.
    - Black patches on an avocado's green stem are sunburn if on the sunny side, or dieback if spreading from a cut or tip. Trim dead tips to green wood and shade the bark. Small dark flecks on seedling stems are normal.
    - Firm white bumps on or inside a sprouting avocado stone, or on its roots in water, are harmless callus and breathing tissue. Mould is fuzzy or slimy and wipes off. Change the water weekly.
  drought_tolerance: Avocado is sensitive to drought, above all at flowering and as the crop fills.
  temperature: Avocados need a mild subtropical or tropical highland climate, about 16–28 °C, with little or no frost, steady water and very well-drained soil.
  reproduction: An avocado flower opens twice, first as female and the next day as male, which encourages cross-pollination by bees. The large seed is dispersed today mainly by people.
