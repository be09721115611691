name: tamarind
kind: crop
category: fruit
scientific_name: Tamarindus indica
aliases: [imli, इमली, tamarindo]
facts:
  description: Tamarind is a large, long-lived tropical tree whose pods hold a sour, sticky pulp.
  family: Fabaceae
  plant_spacing: 8–12 m
  time_to_bearing:
    - 3–5 years for grafted trees
    - 7–12 years for seedlings
  water: Established tamarind stands drought, and needs a dry season to ripen its pods.
  harvest: Pick tamarind when the shells are brown and brittle.
  companions: Low crops such as cowpea, other pulses or vegetables can be grown between young tamarind trees until the canopy closes.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young tamarind trees, with the mulch clear of the trunk.
  origin:
    - Tamarind comes from tropical Africa, and has been grown in India since ancient times.
    - The largest producer of tamarind today is India.
  uses:
    - Tamarind is grown for the sour pulp of its pods, and for shade and timber.
    - The edible part of tamarind is the brown pulp round the seeds, which is sour with tartaric acid. Tamarind goes into sambar, chutney, pad thai, sweets, drinks and Worcestershire sauce.
  varieties: Well-known kinds of tamarind include sour types such as PKM 1 and Urigam, and sweet Thai types.
  planting_method:
    - Plant tamarind in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
    - {text: "To grow tamarind in India, plant grafts of PKM 1, Urigam or Pratisthan 8–10 m apart with the monsoon, and water them for two summers. Grafts bear in four or five years, seedlings in eight or more; a mature tree gives 150–250 kg.", conditions: [South Asia]}
  planting_time: Plant tamarind at the start of the rainy season.
  light: Tamarind needs full sun.
  soil: Tamarind grows in most soils that drain well.
  frost_tolerance: Tamarind is frost tender while young.
  fertilizer: Give tamarind well-rotted manure each year, and split a balanced fertiliser between the start and end of the rains, going by a soil test.
  height: 12–25 m
  lifespan: Tamarind is a tree that can live for 200 years.
  pests:
    - The main pests of tamarind are scale insects, mealybugs and pod borers.
    - For fruit borer and seed beetle in tamarind, collect fallen pods, harvest promptly, and shell, deseed and dry the pulp well before storing it in closed containers.
  diseases: The main diseases of tamarind are powdery mildew and leaf spot.
  toxicity: Tamarind pulp is safe for people, but its tartaric acid can damage the kidneys of dogs.
  propagation: Propagate tamarind from seed, or by grafting for earlier crops.
  pruning: Prune tamarind while young to form a few strong branches, and later only to remove dead wood.
  storage: Shelled, dried tamarind pulp keeps for up to a year in airtight containers.
  pollination: Tamarind is pollinated by bees and other insects.
  symptoms: A tamarind that does not bear is often a seedling, which can take 8–12 years, and many old trees bear only in alternate years. Plant grafts or top-work poor trees, and manure at the start of the rains.
  drought_tolerance: Tamarind is drought tolerant once established, but yields more with water in long dry spells.
  temperature: Tamarind grows best in a hot, semi-arid tropical climate, with a dry season to ripen the pods. The tree stands drought but not frost when young.
  reproduction: Tamarind is pollinated by bees. The pods do not split, and the seeds are dispersed by monkeys, cattle and other animals that eat the pulp.
