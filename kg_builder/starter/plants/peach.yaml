name: peach
kind: crop
category: fruit
scientific_name: Prunus persica
aliases: [peach tree, nectarine, आड़ू, durazno, melocotón, 桃]
facts:
  description: Peach is a small deciduous stone-fruit tree; the nectarine is its smooth-skinned form.
  family: Rosaceae
  flowering: Peaches bear pink blossom in early spring.
  origin:
    - Peach was domesticated in China.
    - Most of the world's peach crop is grown in China.
  uses: Peaches are eaten fresh, canned, dried or made into jam.
  varieties: Redhaven and Elberta are classic peaches, Reliance suits cold areas and Flordaprince suits mild winters.
  planting_method: Plant a budded peach tree on a sunny, well-drained site away from frost hollows, with the graft above the soil.
  propagation: Peaches are budded onto rootstocks; stones sprout after about three months of moist chilling but give variable trees.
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
  frost_tolerance: Dormant peach buds die at about -23 °C, and open blossom is damaged at -2 °C.
  fertilizer: Feed peach trees a balanced fertiliser in early spring, and give no nitrogen after midsummer.
  pruning:
    - Prune peaches to an open vase each year around bud swell, in dry weather; they fruit on last year's shoots.
    - Thin peaches to 15–20 cm apart when they are the size of a marble.
  harvest: Pick peaches in summer, when the background colour turns from green to yellow and the flesh gives slightly.
  storage: Ripen peaches at room temperature, then keep them for up to a week in the fridge.
  pests: The main peach pests are trunk borers, oriental fruit moth, plum curculio, aphids and fruit flies.
  diseases: The main peach diseases are leaf curl, brown rot, bacterial spot and canker.
  toxicity: Peach flesh is safe, but the kernels and wilted leaves release cyanide and can poison people, pets and livestock.
  pollination: Most peaches are self-fertile, so one tree will crop.
  container: Dwarf peaches grow well in pots at least 45 cm wide.
  companions: Keep mown grass between rows of peach and the ground by the trunks clear, as clover and broadleaf weeds harbour bugs that scar the fruit.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young peach trees, with the mulch clear of the trunk.
