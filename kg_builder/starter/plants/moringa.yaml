name: moringa
kind: crop
category: vegetable
scientific_name: Moringa oleifera
synonyms: [Moringa pterygosperma]
aliases: [drumstick, drumstick tree, sahjan, sahijan, murungai, malunggay, सहजन]
facts:
  description: Moringa is a fast, drought-hardy tropical tree grown for its long pods and nutritious leaves.
  family: Moringaceae
  sowing_depth: 2–3 cm
  germination_time: 7–14 days
  plant_spacing: 250–300 cm for pods
  optimal_ph: {text: 5.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–35 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–48 °C, credit: FAO EcoCrop}
  time_to_harvest: 6–9 months for pods of annual kinds
  crop_yield: 25–50 t/ha of pods
  height: 5–12 m unpruned
  origin:
    - Moringa comes from northern India.
    - The largest producer of moringa today is India.
  uses: Moringa pods, leaves and flowers are eaten, and the leaves are also good fodder.
  varieties: Well-known moringas include PKM 1, PKM 2 and Bhagya.
  planting_method: Sow moringa in manured pits, or plant branch cuttings about 1 m long.
  planting_time: Plant moringa in warm weather with the rains.
  light: Moringa needs full sun.
  water: Water moringa every 10–15 days in dry weather; it rots in waterlogged soil.
  optimal_rainfall: {text: 700–2200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–2600 mm, credit: FAO EcoCrop}
  frost_tolerance: Frost kills moringa's top growth, though it may resprout from the base.
  pruning: Pinch moringa at about 75 cm to make it branch, and cut it back to 1 m after harvest.
  pests: The main pests of moringa are hairy caterpillars, pod fly and budworm.
  toxicity: Moringa leaves and pods are edible, but the root and bark can be poisonous, especially in pregnancy.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young moringa trees, with the mulch clear of the trunk.
  soil: Moringa grows best in well-drained sandy loam, and rots in waterlogged ground.
  fertilizer: Give moringa well-rotted manure each year, and split a balanced fertiliser between the start and end of the rains, going by a soil test.
  lifespan: Moringa is a fast-growing perennial tree, though some kinds are grown as annuals.
  diseases: The main diseases of moringa are root rot and twig canker.
  propagation: Propagate moringa from seed or large branch cuttings.
  harvest: Harvest moringa pods while they are tender and snap easily, and leaves at any time.
  storage: Moringa pods keep about a week in a fridge, and the leaves can be dried in shade and powdered.
  companions: Low crops such as cowpea, other pulses or vegetables can be grown between young moringa trees until the canopy closes.
  pollination: Moringa is pollinated by bees and other insects.
