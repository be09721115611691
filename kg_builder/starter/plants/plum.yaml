name: plum
kind: crop
category: fruit
scientific_name: Prunus domestica
aliases: [plum tree, damson, greengage, aloo bukhara, आलूबुखारा, ciruela, 李子]
facts:
  description:
    - Plum is a small deciduous tree grown for its smooth-skinned stone fruit.
    - A plum is a stone fruit, or drupe, and a prune is a dried plum of a sweet European kind. The whitish bloom on the skin is a harmless natural wax.
  family: Rosaceae
  flowering: Plums bear white blossom in early to mid spring.
  uses:
    - Plums are eaten fresh, made into jam or dried as prunes.
    - Prunes are dried plums, made from sweet European varieties that dry without fermenting. California, Chile and France are the main producers.
    - A plum has about 30 calories. Prunes relieve constipation because they are rich in fibre and sorbitol.
  varieties: Victoria and Stanley are European plums, while Santa Rosa and Methley are Japanese types for warmer areas.
  planting_method:
    - Plant a grafted plum tree in a sheltered spot with the graft above the soil, and stake it.
    - To grow plums, plant in a sunny, sheltered spot with moist, drained soil. Many European kinds such as Victoria and Stanley fruit alone, while most Japanese kinds need a partner. Prune lightly in summer and thin heavy crops.
    - {text: "To grow plum in India, plant dormant grafts 5–6 m apart in December–January. Santa Rosa suits the hills; on the northern plains grow Satluj Purple with Kala Amritsari as polliniser. Prune and manure each winter and thin heavy crops.", conditions: [South Asia]}
  propagation:
    - Plums are budded or grafted onto rootstocks.
    - Plum trees can be cloned from cuttings, though success varies by variety. Take 20–25 cm dormant shoots in late autumn, or leafy tips in early summer under cover, and use rooting hormone. Grafting is surer; suckers from a grafted tree give only the rootstock.
    - {text: "In India, graft plum by tongue or cleft grafting in January–February while dormant, or T-bud it in May–June. Use pencil-thick seedlings of wild apricot or peach, or rooted plum cuttings. Match the cambium of a three-bud, one-year-old scion and bind it tightly with polythene.", conditions: [South Asia]}
    - To grow a plum from a stone, clean it and chill it in damp sand for about three months, then sow 3–5 cm deep. It may fruit in five to seven years, unlike its parent.
  planting_time: Plant plum trees while dormant, from late autumn to early spring.
  plant_spacing: 3–6 m
  optimal_ph: 6–7
  optimal_temperature: {text: 18–33 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 6–36 °C, credit: FAO EcoCrop}
  hardiness_zone: 4–9
  time_to_bearing: 3–6 years
  height: 3–7 m
  spread: 3–6 m
  longevity: 15–40 years
  crop_yield: 10–25 t/ha
  light: Plum trees need full sun.
  water: Water plums evenly in dry spells, since a soaking after drought splits the fruit.
  optimal_rainfall: {text: 900–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 600–1800 mm, credit: FAO EcoCrop}
  soil: Plums like fertile loam or clay loam that drains well.
  frost_tolerance: Plum trees are winter hardy, but frost below -2 °C kills the blossom.
  fertilizer: Feed plum trees with compost or a balanced fertiliser in early spring.
  pruning:
    - Prune established plums in dry summer weather, as winter cuts let in silver leaf and canker.
    - Plum branches that have not budded when the rest is in leaf are probably dead. Scratch the bark, and if it is brown and dry cut back to live wood in dry weather in late spring or summer. Leave any that are still green.
    - Prune plums in dry weather from late spring to midsummer to avoid silver leaf and canker. Take out dead, crossing and very upright shoots, and pull off suckers.
  harvest:
    - Pick plums when fully coloured and slightly soft.
    - Plums are ripe when slightly soft and they come away with a gentle twist. Pick over the tree several times. The white bloom on the skin is natural wax.
    - {text: "Plum season runs from May to October in California, and from late July to September in Britain and northern Europe.", conditions: [North America, Europe]}
  storage: Plums keep for two to four weeks at about 0 °C.
  pests:
    - The main plum pests are aphids, plum curculio, plum moth and borers.
    - Little sticky brown balls on plum twigs are lecanium scale insects, which drip honeydew. Rub them off a young tree, and spray horticultural oil while it is dormant or when the young hatch in early summer, following the label. Amber blobs are just gum.
    - Plum leaves tightly curled in spring hide leaf-curling aphids, which sprays no longer reach. They leave by early summer and the tree grows clean leaves. A dormant oil reduces next year's eggs, following the label.
    - Maggots in plums are plum moth caterpillars or curculio grubs, which leave a crescent scar. Collect fallen fruit daily, hang pheromone traps for the moth and use kaolin clay from petal fall, following the label.
    - For pest control in a plum orchard, spray horticultural oil in dormancy for scale and aphid eggs, and neem after petal fall for leaf-curling aphids, following the label. Destroy fallen fruit and probe trunk borer holes.
  diseases:
    - The main plum diseases are brown rot, black knot, silver leaf and bacterial canker.
    - Cut black knot out of a plum tree before spring warmth releases its spores, 10–20 cm (4–8 in) below each swelling. Burn or bin the prunings, check nearby wild cherries, and look again each winter.
    - For disease control in garden plums, prune only in dry summer weather, cut out black knot and cankers, thin the fruit, and remove rotten and mummified plums.
  toxicity: Plum flesh is safe, but the kernels and wilted leaves release cyanide and can poison people, pets and livestock.
  pollination: Many European plums are self-fertile, while most Japanese plums need a second Japanese variety.
  companions: Keep mown grass between rows of plum and the ground by the trunks clear, as clover and broadleaf weeds harbour bugs that scar the fruit.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young plum trees, with the mulch clear of the trunk.
  origin:
    - European plums come from the region of the Caucasus, and Japanese plums from China.
    - Most of the world's plum crop is grown in China.
    - California grows nearly all the plums and prunes in the United States. Romania and Serbia are the leading European growers.
  symptoms:
    - When something is wrong with a plum tree, tightly curled leaves are aphids, black swellings on twigs are black knot, small holes are shot hole, gum with dieback is canker, and hollow, swollen fruit is pocket plum. Cut out diseased wood in dry weather and clear bad fruit.
    - A plum tree that flowers but gives no fruit usually needs a pollinator of the same type, European or Japanese, or was frosted in bloom. It may also be resting after a heavy crop.
    - Plum leaves with a silvery sheen on a branch that later dies, with a brown stain in the wood, have silver leaf. Cut 10–15 cm beyond the stain in summer and remove the prunings.
    - Long, hollow, stoneless plums with a white bloom have pocket plum, a fungus related to peach leaf curl. Pick them off early and cut out twiggy clusters. A dormant copper spray helps, following the label.
    - Suckers coming up in the lawn round a plum or cherry grow from its roots. Mow or tear them off. Do not use weedkiller on them, as it travels back to the tree.
    - Clear gum on plums comes from insect punctures or uneven watering. Cut one open to check for grubs; sound fruit is fine to eat.
  temperature:
    - European plums need about 700–1,000 chill hours and flower late, which suits cold regions. Japanese plums such as Santa Rosa and Methley need only about 250–500 but bloom early and risk frost.
    - Plums need a temperate climate with winter chill. European plums suit cooler regions, while Japanese plums flower earlier and suit warmer ones.
