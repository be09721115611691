name: pear
kind: crop
category: fruit
scientific_name: Pyrus communis
aliases: [pear tree, nashpati, नाशपाती, pera, peral, 梨, bartlett pear, european pear]
facts:
  description: Pear is a long-lived deciduous tree grown for its sweet, juicy fruit.
  family: Rosaceae
  flowering: Pears blossom in mid spring, a little before apples.
  origin:
    - The common pear comes from Europe and western Asia.
    - Most of the world's pear crop is grown in China.
  uses: Pears are eaten fresh, cooked, canned or pressed for perry.
  varieties: Well-known pears include Bartlett (Williams), Conference, Bosc, Anjou and Comice.
  planting_method: Plant a grafted pear tree in a sheltered spot with the graft above the soil, then stake and water it.
  propagation: Pears are grafted onto pear or dwarfing quince rootstocks.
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
  fertilizer: Feed pear trees lightly in early spring, as lush growth is prone to fire blight.
  pruning: Prune pear trees lightly in late winter, keeping a central leader and wide-angled branches.
  harvest: Pick pears while still firm, when they part from the branch on being tilted, and ripen them indoors.
  storage: Unripe pears keep for two to five months at about 0 °C and then ripen in a week at room temperature.
  pests: The main pear pests are pear psylla, codling moth, blister mite and pear slug.
  diseases: The main pear diseases are fire blight, scab, rust and brown rot.
  pollination: Most pears need a second variety that flowers at the same time.
  toxicity: Pear flesh is safe to eat, but the pips release cyanide if chewed in quantity.
  companions: Grow clover or another low legume between rows of pear, keeping the ground next to the trunks clear.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young pear trees, with the mulch clear of the trunk.
