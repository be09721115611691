name: peach
kind: crop
category: fruit
scientific_name: Prunus persica
aliases: [peach tree, nectarine, आड़ू, durazno, melocotón, 桃]
facts:
  description:
    - Peach is a small deciduous stone-fruit tree; the nectarine is its smooth-skinned form.
    - Nectarine is a smooth-skinned peach, grown in the same way but a little more prone to brown rot and thrips scarring.
    - Peaches and nectarines are the same species, and one gene makes the nectarine's skin smooth. The seed is inside the stone. Though Georgia is called the Peach State, California grows the most in the United States.
    - A nectarine is a peach without fuzz; they are one species and differ by a single gene. In freestone kinds the flesh comes away from the pit, and in clingstones it sticks.
  family: Rosaceae
  flowering: Peaches bear pink blossom in early spring.
  origin:
    - Peach was domesticated in China.
    - Most of the world's peach crop is grown in China.
    - California grows the most peaches in the United States, followed by South Carolina and then Georgia, the Peach State.
  uses:
    - Peaches are eaten fresh, canned, dried or made into jam.
    - A medium peach has about 60 calories and supplies vitamin C, fibre and potassium.
  varieties:
    - Redhaven and Elberta are classic peaches, Reliance suits cold areas and Flordaprince suits mild winters.
    - Peaches with useful resistance to leaf curl include Frost, Avalon Pride and Indian Free. For cold winters choose Reliance or Contender, and for mild ones low-chill kinds such as Tropic Beauty.
  planting_method:
    - Plant a budded peach tree on a sunny, well-drained site away from frost hollows, with the graft above the soil.
    - To grow peaches or nectarines at home, plant a variety that matches your winter chill in full sun and sharply drained soil. One tree fruits alone. Prune yearly to an open vase, thin the fruit to 15–20 cm and guard against leaf curl while dormant.
    - A peach tree is too deep if the trunk goes into the ground like a post. Scrape soil and mulch away until the first main roots show, keeping the graft 5–10 cm above ground. Lift and replant a recently planted tree when dormant.
    - To grow a nectarine, plant in a warm, sunny, well-drained spot, or keep a dwarf in a 45 cm pot. It is self-fertile. Thin the fruit to 15 cm apart and prune each spring for new wood.
    - {text: "To grow peach in India, plant dormant grafts 5–6 m apart in January. Low-chill Shan-i-Punjab, Partap and Flordasun suit the northern plains and north-eastern mid-hills, and July Elberta higher land. Prune yearly to an open centre, thin the fruit and trap fruit flies.", conditions: [South Asia]}
  propagation:
    - Peaches are budded onto rootstocks; stones sprout after about three months of moist chilling but give variable trees.
    - To grow a peach from a pit, chill it in damp sand in the fridge for about three months, or plant it outside in autumn. Seedlings often fruit in three or four years and are usually fairly like the parent.
    - {text: "In India, propagate peach by tongue grafting in January or T-budding in May–June onto wild peach seedlings. Chill the stones in moist sand for two to three months before sowing.", conditions: [South Asia]}
  planting_time: Plant peach trees while dormant, in late winter or early spring.
  plant_spacing: 4–6 m
  optimal_ph: {text: 5.5–6.3, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–33 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–35 °C, credit: FAO EcoCrop}
  hardiness_zone: 5–9
  time_to_bearing: 2–4 years
  height: 3–6 m
  spread: 3–6 m
  longevity: 10–20 years
  crop_yield: 10–30 t/ha
  light: Peach trees need full sun.
  water: Give peach trees a deep weekly watering in dry weather, above all in the month before harvest.
  optimal_rainfall: {text: 900–1100 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 750–1600 mm, credit: FAO EcoCrop}
  soil: Peaches need well-drained sandy loam and soon die in waterlogged soil.
  frost_tolerance:
    - Dormant peach buds die at about -23 °C, and open blossom is damaged at -2 °C.
    - Peach is winter hardy when dormant, but a late frost can spoil the flowers or new shoots.
  fertilizer:
    - Feed peach trees a balanced fertiliser in early spring, and give no nitrogen after midsummer.
    - A bearing peach or plum tree needs about 25–40 kg of farmyard manure, 500 g N, 250 g P2O5 and 500–700 g K2O a year. Apply manure, phosphate and potash in winter, and nitrogen half before flowering and half after fruit set.
  pruning:
    - Prune peaches to an open vase each year around bud swell, in dry weather; they fruit on last year's shoots.
    - Thin peaches to 15–20 cm apart when they are the size of a marble.
    - Prune peaches around bud swell in spring, keeping three or four main limbs and an open centre. They fruit only on last year's shoots, so remove about 40 per cent of the growth each year and keep pencil-thick reddish ones.
    - Thin peaches when they are marble-sized, leaving one every 15–20 cm (6–8 in). Unthinned trees give small, bland fruit and break their branches.
  harvest:
    - Pick peaches in summer, when the background colour turns from green to yellow and the flesh gives slightly.
    - Peaches are ripe when the background colour has turned from green to yellow or cream and the flesh by the stalk gives slightly. The red blush is no guide. They soften but do not sweeten after picking.
    - {text: "Peach season in the United States runs from May to September and peaks in July and August. Peaches are picked by hand, three to five months after blossom.", conditions: [North America]}
  storage: Ripen peaches at room temperature, then keep them for up to a week in the fridge.
  pests:
    - The main peach pests are trunk borers, oriental fruit moth, plum curculio, aphids and fruit flies.
    - Lower-risk sprays for home peaches are dormant oil for scale and aphids, copper for leaf curl, sulphur for brown rot, kaolin clay for curculio, and spinosad or Bt for fruit moths, following the label. Never spray insecticide in bloom. Bagging young fruit avoids most spraying.
    - Beads of clear gum on young peaches, with worms inside, are the work of oriental fruit moth or plum curculio. Pick up drops, cut off wilted shoot tips and bag fruitlets. Kaolin clay from petal fall helps, following the label.
    - Curled peach leaves with insects inside are due to leaf-curl aphid; spray neem oil or imidacloprid before bloom and again after petal fall, following the label. Thick, red, blistered leaves are fungal leaf curl, which needs copper before buds swell.
  diseases:
    - The main peach diseases are leaf curl, brown rot, bacterial spot and canker.
    - Peach leaf curl despite dormant spraying usually means that the spray went on after the buds began to swell, missed some twigs or was washed off. Coat every bud at leaf fall and again in late winter, following the label, or keep rain off a small tree until it is in leaf.
    - For disease control in garden peaches, spray copper at leaf fall and before bud swell for leaf curl, following the label. Prune to an open centre, thin the fruit, and remove mummies and cankered twigs to limit brown rot.
    - For gummosis in a peach or plum orchard, scrape the patch and apply Bordeaux paste, prune only in dry weather and spray copper at leaf fall, following the label. Sawdust in the gum means a borer.
    - Once peach or nectarine leaves show red, lumpy leaf curl, spraying does nothing that season, and copper can scorch leaves and fruit. There is no need to cut wood. Thin the fruit and water; healthy leaves follow. Spray copper or chlorothalonil after leaf fall and before buds swell, where approved and following the label.
  toxicity:
    - Peach flesh is safe, but the kernels and wilted leaves release cyanide and can poison people, pets and livestock.
    - Wilted leaves of peach, plum, apricot and cherry release cyanide and can kill cattle, goats, sheep and horses. Clear fallen branches and prunings from pasture at once.
  pollination: Most peaches are self-fertile, so one tree will crop.
  container:
    - Dwarf peaches grow well in pots at least 45 cm wide.
    - Dwarf peaches such as Bonanza crop in a 45–50 cm pot. Keep them outside for winter chill but under cover from rain to prevent leaf curl, pollinate with a brush and thin the fruit.
  companions: Keep mown grass between rows of peach and the ground by the trunks clear, as clover and broadleaf weeds harbour bugs that scar the fruit.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young peach trees, with the mulch clear of the trunk.
  symptoms:
    - When something is wrong with a peach tree, puckered red leaves and bumpy fruit mean leaf curl; spots that drop out, shot hole or bacterial spot; gum at the base, borers; furry fruit, brown rot; and pale leaves, hunger or wet roots. Most trees recover with clean-up, water and a dormant copper spray, following the label.
    - Orange or amber jelly on a peach tree is gum, its response to injury. Gum mixed with sawdust near the base means borers; gum over dark, sunken bark means canker; clear gum follows wounds or stress. Prune out cankered limbs in dry weather, deal with borers and water in drought.
    - Yellow peach leaves point to too little nitrogen if evenly pale with red specks, iron shortage if the veins stay green, or waterlogging if they also droop. Feed in spring and check the drainage. Puckering or holes indicate a disease instead.
    - Smooth fruit on a tree sold as a peach means that it is a nectarine, from a mislabelled tree or a natural mutation. The two are the same species, differing by one gene for fuzz, and need the same care.
    - Red lumps and puckers on nectarine leaves are peach leaf curl. Do not spray now that it is in leaf and fruit; the fruit is safe and new leaves will come clean. Use copper after leaf fall and before bud swell, following the label.
    - Peaches that turn brown and furry as they ripen have brown rot. Remove them and all mummies, thin the fruit and open the canopy. Spray a fungicide such as captan or sulphur at bloom and before harvest, following the label.
    - A peach tree with no fruit has usually lost its buds to winter cold or its blossom to frost, had too little chill, or had last year's shoots pruned off. Check that the variety suits your area.
    - Small dark freckles on peaches are scab or bacterial spot. They are skin-deep and the fruit is fine peeled. Prune for airflow and choose resistant varieties.
    - Small holes in peach leaves are usually shot hole or bacterial spot, where dead spots drop out, and not insects. Clear fallen leaves, keep sprinklers off the tree and spray copper at leaf fall, following the label.
    - Peaches that stay small or drop were not thinned, or the tree was dry, frosted or attacked by curculio. Some drop in early summer is natural. Thin early and water deeply in the last month.
    - Peaches that split open at the stalk with a broken stone have split pit, from frost, a light crop or surges of water. Eat them promptly if not mouldy, and water more evenly.
  lifespan: Peach trees are short-lived, usually cropping well for 10–15 years. An old one with gumming, dead limbs is better replaced, in a different spot.
  transplanting: Cut a newly planted peach tree back to about 60–90 cm, or to three or four well-placed branches, so that it forms a low, open vase. Remove any fruit in the first year.
  temperature:
    - Choose a peach whose chill requirement is close to your winter's total hours below 7 °C (45 °F). One that needs too many leafs out late and barely fruits; one that needs too few blooms early and is frosted.
    - Peaches need a temperate climate with hot, dry summers and cool winters, usually 600–900 hours below 7 °C. Late spring frost kills the early blossom.
  shade_tolerance: Peach does not tolerate shade, and crops poorly with less than six hours of sun.
  reproduction: A peach's seed is the almond-like kernel inside the stone, or pit, and sprouts after a cold winter. Seedlings fruit in three to five years, but named varieties are reproduced by budding.
