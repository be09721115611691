name: persimmon
kind: crop
category: fruit
scientific_name: Diospyros kaki
aliases: [kaki, sharon fruit, japani phal, caqui]
facts:
  description:
    - Persimmon is a deciduous East Asian tree with sweet orange autumn fruit.
    - Unripe persimmons pucker the mouth because of their tannin. Squat Fuyu types can be eaten while crisp, but pointed Hachiya types and American persimmons must be jelly-soft first.
  family: Ebenaceae
  varieties: Fuyu persimmons can be eaten firm, while Hachiya is astringent until fully soft.
  propagation: Persimmons are grafted onto seedling rootstocks.
  planting_time: Plant persimmons while dormant, taking care of the taproot.
  plant_spacing: 4–6 m
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–31 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–35 °C, credit: FAO EcoCrop}
  hardiness_zone: 7–10
  time_to_bearing: 3–6 years
  height: 4–10 m
  light: Persimmons need full sun.
  water: Water persimmons evenly in summer to limit fruit drop.
  optimal_rainfall: {text: 1000–1700 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–3000 mm, credit: FAO EcoCrop}
  soil: Persimmons prefer deep, well-drained loam.
  fertilizer: Feed persimmons lightly, since excess nitrogen makes the fruit drop.
  pruning: Prune persimmons lightly in late winter.
  harvest:
    - Clip persimmons in autumn when fully orange.
    - Fuyu-type persimmons can be eaten firm once fully orange. Hachiya and American kinds are mouth-puckering until jelly-soft, so clip them when coloured and ripen them indoors.
  pests: Persimmon pests include mealybugs, scale insects and fruit flies.
  pollination: Most Asian persimmons fruit without pollination.
  companions: Grow clover or another low legume between rows of persimmon, keeping the ground next to the trunks clear.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young persimmon trees, with the mulch clear of the trunk.
  origin:
    - Persimmon comes from China, with the American persimmon from the eastern United States.
    - Most of the world's persimmon crop is grown in China.
  uses: Persimmon is grown for fruit that is eaten fresh or dried.
  planting_method:
    - Plant grafted persimmon in a wide hole with the graft well above the soil, then stake, water and mulch it.
    - To grow a persimmon, plant a grafted tree in full sun and drained soil, sparing its brittle roots, which are naturally black. Most Asian kinds fruit alone; most American ones need a male.
    - {text: "To grow persimmon in the mid-hills of India, plant grafts of Fuyu or Hachiya 5–6 m apart in January. Water evenly to limit fruit drop. Bearing starts in four or five years, with harvest in October–November.", conditions: [South Asia]}
  lifespan: Persimmon is a tree that can live for 50 years or more.
  diseases: The main diseases of persimmon are leaf spot, anthracnose and crown gall.
  toxicity: Ripe persimmon is safe to eat, but a lot of unripe fruit or seed can block the gut of people, dogs and horses.
  storage: Persimmon keeps for a few weeks if firm and cool, and only days once soft.
  symptoms: Young persimmon trees commonly drop their fruit for several years, more so with extra nitrogen or uneven water. They also leaf out very late, especially after planting. Be patient, mulch and feed sparingly.
  temperature: Persimmons grow best in a warm temperate or subtropical climate with mild winters and a long autumn. California grows most of the United States crop.
