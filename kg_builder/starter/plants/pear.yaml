name: pear
kind: crop
category: fruit
scientific_name: Pyrus communis
aliases: [pear tree, nashpati, नाशपाती, pera, peral, 梨, bartlett pear, european pear]
facts:
  description:
    - Pear is a long-lived deciduous tree grown for its sweet, juicy fruit.
    - A pear is a pome fruit of the rose family, like the apple, and grows on a deciduous tree with white spring blossom. The gritty texture comes from clusters of hard stone cells.
  family: Rosaceae
  flowering: Pears blossom in mid spring, a little before apples.
  origin:
    - The common pear comes from Europe and western Asia.
    - Most of the world's pear crop is grown in China.
    - Washington and Oregon grow most of the pears in the United States, followed by California.
  uses:
    - Pears are eaten fresh, cooked, canned or pressed for perry.
    - A medium pear has about 100 calories and 5–6 g of fibre, with some vitamin C and potassium.
  varieties: Well-known pears include Bartlett (Williams), Conference, Bosc, Anjou and Comice.
  planting_method:
    - Plant a grafted pear tree in a sheltered spot with the graft above the soil, then stake and water it.
    - To grow pears, plant two compatible, fire blight-resistant varieties in full sun, 4–6 m apart. Spread the upright branches, feed sparingly and thin the fruit. They start cropping in four to six years.
    - {text: "To grow pear in India, plant grafts on kainth rootstock 6–8 m apart in January. Patharnakh, Punjab Beauty and Baggugosha suit the northern plains and low hills, and Bartlett the high hills. Bearing starts in five or six years.", conditions: [South Asia]}
  propagation:
    - Pears are grafted onto pear or dwarfing quince rootstocks.
    - Pear pips sprout after two or three months of moist chilling, but give large, often thorny trees that take about ten years to bear unpredictable fruit. Use the seedling as a rootstock for a named variety.
    - Pear is tongue-grafted in late winter, or T-budded in early summer, onto wild pear (kainth) seedlings. Quince rootstock gives a smaller, earlier-bearing tree.
  planting_time: Plant pear trees while dormant, from late autumn to early spring.
  plant_spacing: 3–6 m
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–35 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–37 °C, credit: FAO EcoCrop}
  hardiness_zone: 4–8
  time_to_bearing: 3–7 years
  height: 3–12 m depending on rootstock
  spread: 3–7 m
  longevity: 40–100 years
  crop_yield: 15–40 t/ha
  light: Pear trees need full sun.
  water: Water pear trees deeply every week or two in dry spells, especially when young.
  optimal_rainfall: {text: 600–900 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–2100 mm, credit: FAO EcoCrop}
  soil: Pears like deep, drained loam and cope with clay better than most fruit trees.
  frost_tolerance: Dormant pear trees are very hardy, but blossom is damaged at -2 °C.
  fertilizer:
    - Feed pear trees lightly in early spring, as lush growth is prone to fire blight.
    - A mature orchard pear needs about 50 kg of farmyard manure, 500–700 g N, 300 g P2O5 and 700 g K2O a year. Apply the nitrogen half before bloom and half after set, and everything else in winter.
  pruning:
    - Prune pear trees lightly in late winter, keeping a central leader and wide-angled branches.
    - Prune pears lightly in late winter, keeping a central leader and spreading the branches to 45–60 degrees. Hard pruning produces soft shoots that invite fire blight.
  harvest:
    - Pick pears while still firm, when they part from the branch on being tilted, and ripen them indoors.
    - Pick European pears while still hard, when they part from the branch on being tilted, and ripen them indoors; left on the tree they go brown at the core. Winter kinds need some weeks of chilling first.
    - {text: "Pear season in North America and Europe runs from August to October, starting with Bartlett (Williams). Cold storage keeps winter pears on sale until spring.", conditions: [North America, Europe]}
  storage: Unripe pears keep for two to five months at about 0 °C and then ripen in a week at room temperature.
  pests:
    - The main pear pests are pear psylla, codling moth, blister mite and pear slug.
    - Small pests on pear trees are usually aphids in curled tips, pear psylla with sticky honeydew, or slimy black pear slugs grazing the leaves. Hose them off or use insecticidal soap, and apply dormant oil in late winter, following the label.
    - For pest control in garden pears, apply dormant oil against psylla, scale and blister mite, following the label, hose off pear slugs, and trap or bag against codling moth. Go easy on nitrogen.
  diseases:
    - The main pear diseases are fire blight, scab, rust and brown rot.
    - For disease control in garden pears, choose fire blight-resistant kinds such as Harrow Sweet or Moonglow, cut out blackened shoots promptly and clear fallen leaves. Remove nearby junipers if rust is severe.
  pollination: Most pears need a second variety that flowers at the same time.
  toxicity: Pear flesh is safe to eat, but the pips release cyanide if chewed in quantity.
  companions: Grow clover or another low legume between rows of pear, keeping the ground next to the trunks clear.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young pear trees, with the mulch clear of the trunk.
  symptoms:
    - "When something is wrong with pear leaves, bright orange spots are pear rust, small red or black blisters are blister mite, olive blotches are scab, and black leaves clinging to hooked shoots are fire blight. Only blight is urgent: cut 30 cm below it. For the rest, clear fallen leaves."
    - Pear leaves turning black usually mean fire blight if whole shoot tips die and keep their leaves; cut these out 30 cm (12 in) below the damage in dry weather, disinfecting tools. Spotted leaves that blacken and fall are leaf spot or scab, so rake them up.
    - Pink, red or yellow-green pimples on young pear leaves, later turning black, are pear leaf blister mite. The crop is rarely harmed. Pick off the worst leaves, and apply oil or sulphur after harvest or at bud swell, following the label.
    - A few rusty spots on a young pear are probably pear rust, which comes from junipers and does not spread from pear to pear. Pick off those leaves; there is no need to cut the branch, and spraying after spots appear does little.
    - Yellow, curling leaves on a newly planted pear usually mean too much or too little water. Feel the root ball and water deeply only when it is drying, about weekly. Mulch, and do not fertilise in the first year.
    - A pear tree with no fruit is often just young, as pears take four to seven years. Otherwise it lacks a second variety or its early blossom was frosted. Tying upright branches outward brings on flowering.
    - Hard, gritty or dimpled pears come from stink bug feeding, drought, boron shortage or stony pit virus. Fruitlets that blacken and drop in spring hold pear midge grubs, so collect and destroy them.
    - An old pear tree with dead branches and thin growth usually has canker, old fire blight or trunk decay; deeply cracked bark and lichen are normal. Remove dead wood, mulch and water, and thin it gradually. Pears can crop for a century.
    - A pear tree that suddenly bears thorny shoots and tiny hard fruit has been overtaken by its rootstock. Cut off all growth from below the graft, or regraft it.
  taxonomy: The scientific classification of the pear tree is kingdom Plantae, flowering plants, order Rosales, family Rosaceae, genus Pyrus. The European pear is Pyrus communis and the Asian pear Pyrus pyrifolia.
  temperature: Pears need a temperate climate with winter chill and warm, fairly dry summers. Pears flower earlier than apples, so spring frost is a greater risk.
  reproduction: Pear trees reproduce by seed after bees pollinate the blossom, and animals disperse the pips. Seedlings do not come true, so varieties are grafted on to pear or quince roots.
