name: mulberry
kind: crop
category: fruit
scientific_name: Morus
aliases: [mulberry tree, shahtoot, शहतूत, morera, 桑]
facts:
  description:
    - Mulberry is a fast-growing deciduous tree with blackberry-like fruit.
    - A mulberry is a multiple fruit, formed from a whole cluster of flowers, and grows on a thornless tree, whereas a blackberry grows on a prickly cane.
  family: Moraceae
  uses:
    - Mulberries are eaten fresh or in jam, and white mulberry leaves feed silkworms and livestock.
    - Mulberry leaves are an excellent, safe fodder for goats, sheep, cattle and rabbits, with 15–25% protein, and poultry relish the fruit.
  varieties: V1 and S36 are widely grown mulberries for silkworm leaf in India.
  propagation:
    - Mulberry roots easily from hardwood cuttings with three or four buds.
    - Mulberries and most soft berry bushes, such as elder and currant, root well from cuttings. Take 20 cm pencil-thick pieces, remove fruit and most leaves, bury half in moist mix and keep them shaded and humid for six to eight weeks.
  planting_time: Plant mulberry in early spring or at the start of the rains.
  plant_spacing: 5–10 m for fruit trees, or about 90 cm for silkworm leaf
  optimal_ph: 6–7
  optimal_temperature: 20–30 °C
  hardiness_zone: 5–9
  time_to_bearing: 2–5 years, and longer for black mulberry
  height: 6–15 m
  light: Mulberries do best in full sun.
  water: Water mulberries every week or two in dry weather.
  soil: Mulberries like deep, well-drained loam.
  pruning:
    - Prune mulberry trees when fully dormant, as they bleed sap at other times.
    - Keep a mulberry small by cutting it back while fully dormant, and shortening new shoots after fruiting. It fruits on new growth from last year's wood and stands hard pruning.
    - After each leaf or shoot harvest, cut sericulture mulberry back to about 25–30 cm, then weed, manure and irrigate. The next crop is ready in 60–70 days.
  harvest: Shake ripe mulberries onto a sheet and use them within a few days.
  pests:
    - Mulberry pests include mealybugs, thrips, whiteflies and birds.
    - Ants on a mulberry tree are after ripe fruit or the honeydew of scale, mealybugs or aphids, and do not harm it themselves. Look for those pests and wash them off or use horticultural oil, following the label. A sticky band on a trunk wrap stops ants climbing.
    - For tukra in mulberry, the curled, bunched tips caused by pink mealybug, clip and burn the tips and release Cryptolaemus ladybirds. Insecticide residues kill silkworms, so use only products approved for sericulture, following the label.
  diseases:
    - Mulberries get leaf spot, powdery mildew and root rot.
    - For root rot in mulberry, uproot and burn dead plants and apply Trichoderma with neem cake and manure around the rest, following the label. Avoid irrigating from sick patches to healthy ones.
  toxicity: Ripe mulberries are edible, but unripe fruit and the sap can upset the stomach.
  companions: Grow clover or another low legume between rows of mulberry, keeping the ground next to the trunks clear.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young mulberry trees, with the mulch clear of the trunk.
  origin: White mulberry comes from China, black mulberry from western Asia and red mulberry from eastern North America.
  planting_method:
    - Plant mulberry in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
    - To grow a mulberry, plant in sun well away from paths and cars, as the fruit stains, or keep a dwarf kind in a large pot. It leafs out late in spring. Prune only when dormant, since cuts bleed.
    - {text: "To grow mulberry for silkworms in south India, plant saplings of V1 or G4 at 90 × 90 cm or in paired rows with the monsoon. Irrigate weekly and manure heavily. The first leaf harvest comes at six months, then about five a year.", conditions: [South Asia]}
  fertilizer:
    - Feed mulberry with compost and a balanced fertiliser as growth starts each year, going by a soil test.
    - {text: "Irrigated mulberry for silkworms in south India needs about 20–25 t of farmyard manure and 350:140:140 kg of NPK per hectare a year, split into five doses, one after each harvest.", conditions: [South Asia]}
  lifespan: Mulberry is a long-lived tree, and black mulberries can last for centuries.
  storage: Mulberries keep only two or three days in a fridge, but freeze and dry well.
  pollination: Mulberry is pollinated by wind, and most fruiting varieties crop on their own.
  frost_tolerance: Mulberry is winter hardy when dormant, but a late frost can spoil the flowers or new shoots.
  symptoms: A mulberry that drops catkins and never fruits is a male or fruitless variety. Young trees often shed their fruit, as do dry or frosted ones. Berries with a few hard, greatly swollen, pale segments have popcorn disease, so gather and bin them; evenly white fruit is natural in some varieties.
  reproduction: Mulberry trees are pollinated by wind, and birds eat the fruit and disperse the seeds. Cultivated trees are grown from cuttings.
