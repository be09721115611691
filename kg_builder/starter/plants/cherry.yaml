name: cherry
kind: crop
category: fruit
scientific_name: Prunus avium
aliases: [cherry tree, sweet cherry, cereza, cerezo, चेरी, 樱桃]
facts:
  description:
    - Cherry is a deciduous tree grown for its spring blossom and small stone fruit.
    - Sweet cherries are large and eaten fresh, and most need a second variety for pollination. Sour or tart cherries are smaller, self-fertile and used for cooking. Washington leads the US in sweet cherries and Michigan in tart.
  family: Rosaceae
  flowering: Cherries blossom in early to mid spring.
  origin:
    - Sweet cherry comes from Europe and western Asia.
    - The leading producers of cherry today are Turkey, Chile and the United States.
    - Washington grows the most sweet cherries in the United States, followed by California and Oregon. Michigan grows most of the tart cherries.
  varieties: Bing, Rainier, Stella and Lapins are sweet cherries; Montmorency and Morello belong to the related sour cherry.
  planting_method:
    - Plant a grafted cherry tree on a well-drained site with the graft above the soil, and stake it.
    - To grow cherries at home, plant a self-fertile variety such as Stella or Lapins on a dwarfing rootstock, in full sun and well-drained soil. Prune only in summer, water evenly as the fruit swells, and net against birds.
    - Plant a cherry tree, fruiting or weeping, with its root flare at or just above soil level and any low graft clear of the ground. Deep planting and mulch against the trunk cause crown rot.
  propagation:
    - Cherries are grafted; stones need three to four months of moist chilling and do not come true.
    - A cherry tree grown from a stone or found in compost can fruit after about five to ten years, but the cherries may be small or sour, it may need a pollinator, and it will grow large. Stones need three or four months of moist chilling to sprout.
    - To grow a cherry from a stone, clean it, chill it in damp sand for three or four months and sow 2 cm deep in spring. Germination is patchy, so sow several.
  planting_time: Plant cherry trees while dormant, from late autumn to early spring.
  plant_spacing: 3–8 m depending on rootstock
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–7, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–28 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 6–40 °C, credit: FAO EcoCrop}
  hardiness_zone: 5–8
  time_to_bearing: 3–7 years
  height: 3–12 m depending on rootstock
  spread: 3–9 m
  longevity: 20–60 years
  crop_yield: 5–15 t/ha
  light: Sweet cherries need full sun.
  water: Water cherries evenly in dry weather; heavy rain or watering near harvest cracks the fruit.
  optimal_rainfall: {text: 500–900 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1500 mm, credit: FAO EcoCrop}
  soil: Cherries need deep, well-drained soil and will not stand wet roots.
  frost_tolerance:
    - Dormant cherry trees survive about -25 °C, but blossom is damaged at -2 °C.
    - Snow or ice crystals on cherry blossom need no treatment, and the tree is unharmed. Open flowers survive to about -2 °C (28 °F); below that some fruit is lost. Do not knock ice off the branches.
  fertilizer: Feed cherry trees once in early spring with compost or a balanced fertiliser.
  pruning:
    - Prune cherries in dry weather after harvest to limit canker and silver leaf.
    - Cherry trees do not have to be fan-trained; most are grown as free-standing bushes. A fan on a wall just saves space and is easier to net. On a dwarfing rootstock such as Gisela 5, a bush stays about 3 m tall.
    - Restore a neglected or tall, thin cherry gradually. Remove dead wood, then in dry weather after fruiting shorten or remove a few tall limbs to side branches, no more than a quarter a year. Given light, it fills out over several seasons. Poor crops may also mean no pollinator.
    - A young cherry that is one bare stem normally branches in its first or second season. To force it, cut the stem at 75–100 cm (30–40 in), just above a bud, as the buds swell in spring. Keep four or five well-spaced shoots.
    - A broken tip on a young cherry tree does no lasting harm. Cut cleanly just above the next healthy bud in dry weather, and a new leader will grow. Do not seal the cut.
    - Vigorous new shoots from the base or trunk of a cherry, below the graft, come from the rootstock and will weaken or overtake the tree. Cut them off flush as soon as you see them.
  harvest:
    - Pick cherries fully ripe with their stalks on, as they do not sweeten afterwards.
    - Pick cherries when fully coloured and sweet, with their stalks, taking care not to tear off the fruiting spurs. They do not ripen after picking.
    - {text: "Cherry season in North America and Europe runs from May to August, peaking in June and July. Sweet cherries are picked by hand, while tart ones are shaken off by machine.", conditions: [North America, Europe]}
  storage: Cherries keep for one to two weeks in the fridge.
  pests:
    - The main cherry pests are birds, black cherry aphid, cherry fruit fly and spotted wing drosophila.
    - Curled, sticky cherry shoot tips full of black insects are cherry blackfly. The tree and crop usually cope. Hose or pinch out the tips, band the trunk against ants and use dormant oil in winter, following the label.
    - Slimy black slug-like grubs grazing cherry or pear leaves are sawfly larvae. Hose or pick them off. Late-summer damage does little harm.
    - For pest control in garden cherries, net against birds before the fruit colours, use fine mesh or prompt picking against fruit flies, and hose off blackfly. Clear all fallen fruit.
  diseases:
    - The main cherry diseases are brown rot, bacterial canker, leaf spot and silver leaf.
    - For disease control in garden cherries, plant in well-drained soil, prune only in dry summer weather, cut out cankers and withered blossom, and rake up leaves in autumn.
  toxicity: Cherry flesh is safe, but crushed stones and wilted leaves release cyanide and can poison people, pets and livestock.
  pollination:
    - Many sweet cherries need a compatible partner, but Stella, Lapins and most sour cherries are self-fertile.
    - Grafting a second, compatible variety on to a cherry tree lets it pollinate itself. A seedling is a gamble, as it may be incompatible and is slow to flower, so use wood from a known pollinator such as Stella.
  companions: Keep mown grass between rows of cherry and the ground by the trunks clear, as clover and broadleaf weeds can harbour X-disease and its leafhoppers.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young cherry trees, with the mulch clear of the trunk.
  uses:
    - Cherry is grown for fruit that is eaten fresh, baked, dried or made into jam.
    - Sweet cherries have about 63 calories per 100 g and supply potassium, vitamin C and red antioxidant pigments called anthocyanins.
  symptoms:
    - Amber sap or jelly on a cherry tree is gummosis, caused by wounds, stress, borers or bacterial canker. A little on a healthy tree is harmless. Cut out branches with sunken bark in dry summer weather and water in drought. A trunk ringed by canker, with a yellowing crown, cannot be saved.
    - Cherry trees whose leaves spot, brown and fall in summer usually have cherry leaf spot, and years of it lead to dead branches. Rake up leaves, remove dead wood and spray a fungicide from petal fall, following the label. Soft wood with white fungus is already dead; lichen is harmless.
    - Two small red bumps on the stalk of each cherry leaf are normal nectar glands, often visited by ants. Black, rough swellings on twigs are black knot and should be cut out; grey-green crusts are harmless lichen.
    - Cherries split when rain falls as they ripen. Keep the soil evenly moist, pick promptly and cover small trees. Maggots inside are fruit fly larvae, best kept out with fine netting.
    - A cherry tree that blossoms but has no cherries usually lacks a compatible pollinator, was frosted in flower, or is an ornamental kind. Birds can also take the fruit while it is barely coloured.
    - When something is wrong with a cherry tree, purple spots and early leaf fall mean leaf spot, small holes mean shot hole, withered blossom means brown rot, and gum with dead branches means canker. Sudden overall wilting suggests wet roots. Prune out dead wood in summer and clear the leaves.
    - Shiny cherry bark with horizontal corky lines, and some papery peeling, is normal. A long vertical split on the sunny side is frost crack; leave it unsealed and wrap young trunks in winter.
    - Whole cherry blossoms lying on the ground with a hole at the base have been nipped off by sparrows, finches, parakeets or squirrels for the nectar. The tree is unharmed and usually has flowers to spare. Net a small tree if losses are heavy.
  taxonomy: The scientific name of the sweet cherry is Prunus avium, and of the sour cherry Prunus cerasus. Both belong to the rose family, and the fruit is a drupe, or stone fruit.
  temperature:
    - Most sweet cherries need 700–900 chill hours and sour cherries more, so they fail in mild winters. Low-chill Minnie Royal and Royal Lee, planted together, need only about 200–300.
    - Cherries need a temperate climate with cold winters, frost-free springs and dry early summers, since rain splits the ripening fruit.
  reproduction: Cherry seeds are dispersed by birds and mammals that eat the fruit and drop the stones. A stone sprouts only after a cold, damp winter.
