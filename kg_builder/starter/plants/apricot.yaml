name: apricot
kind: crop
category: fruit
scientific_name: Prunus armeniaca
aliases: [apricot tree, khubani, खुबानी, albaricoque, 杏]
facts:
  description:
    - Apricot is a small stone-fruit tree that suits cold winters and warm, dry summers.
    - An apricot is a small, velvety, orange stone fruit, related to the peach and plum, that grows on a deciduous tree and ripens in early to mid summer.
  family: Rosaceae
  flowering: Apricots blossom very early in spring.
  origin:
    - Apricot comes from Central Asia and China.
    - The leading producers of apricot today are Turkey and Uzbekistan.
  propagation: Apricots are budded onto apricot, peach or plum rootstocks.
  planting_time: Plant apricot trees while dormant.
  plant_spacing: 4–7 m
  optimal_ph: {text: 6.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 14–35 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–40 °C, credit: FAO EcoCrop}
  hardiness_zone: 5–8
  time_to_bearing: 3–5 years
  height: 3–8 m
  longevity: 15–40 years
  light: Apricots need full sun.
  water: Water apricots deeply every week or two while the fruit swells.
  optimal_rainfall: {text: 900–1300 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 800–1470 mm, credit: FAO EcoCrop}
  soil: Apricots need deep, well-drained loam.
  frost_tolerance: Apricot trees are winter hardy, but spring frost often kills their early blossom.
  pruning:
    - Prune apricots in dry weather after harvest to avoid canker.
    - Prune apricots in dry weather in late summer, not winter, because wet cuts let in canker and dieback. Keep an open centre and thin the fruit to about 8 cm apart.
  harvest: Pick apricots when fully coloured and just softening.
  pests: Apricot pests include aphids, borers and fruit flies.
  diseases: Apricots get brown rot, bacterial canker and shot hole.
  toxicity: Apricot flesh is safe, but the kernels and leaves release cyanide and can poison people and animals.
  pollination: Many apricots are self-fertile, but crop better with a second variety.
  companions: Keep mown grass between rows of apricot and the ground by the trunks clear, as clover and broadleaf weeds harbour bugs that scar the fruit.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young apricot trees, with the mulch clear of the trunk.
  uses:
    - Apricot is grown for fruit that is eaten fresh, dried or made into jam.
    - An apricot has about 17 calories and supplies vitamin A and potassium. The bitter kernel inside the stone releases cyanide and should not be eaten.
  varieties: Well-known kinds of apricot include Moorpark, Blenheim, Goldcot, Harcot and Tomcot.
  planting_method:
    - Plant grafted apricot in a wide hole with the graft well above the soil, then stake, water and mulch it.
    - To grow an apricot at home, plant it in full sun and well-drained soil, away from frost pockets. Most kinds fruit alone, from the third or fourth year. Water deeply in dry spells and protect the early blossom.
    - {text: "To grow apricot in India, plant dormant grafts 6 m apart in winter at about 900–2,000 m, or higher in dry Ladakh and Kinnaur. New Castle suits the mid-hills and Halman drying. Avoid frost pockets, since it blooms early.", conditions: [South Asia]}
  fertilizer: Feed apricot with compost and a balanced fertiliser as growth starts each year, going by a soil test.
  crop_yield: 5–20 t/ha
  storage: Apricot keeps for a few days at room temperature, and one to two weeks in a fridge.
  symptoms:
    - An apricot that blooms but sets no fruit has usually lost its early flowers to frost or had no bees. Cover it on cold nights and hand-pollinate. Blossom and twigs that wilt and gum have brown rot, and should be cut out.
    - An apricot branch that wilts suddenly in summer, with gum and dead leaves hanging on, usually has canker or eutypa dieback. Cut it out well below the stained wood in dry weather.
  shade_tolerance: Apricot does not tolerate shade, and crops poorly with less than six hours of sun.
  temperature: Apricots grow best in a dry continental or Mediterranean climate, with cold winters, frost-free springs and hot summers. California leads in the United States, and Ladakh and Himachal Pradesh in India.
