name: bamboo
kind: crop
category: plantation
aliases: [baans, बांस, bambú, 竹子]
facts:
  description:
    - Bamboos are woody, evergreen grasses that grow in clumps or spread by running rhizomes.
    - Bamboo is a giant grass, not a tree, and some kinds grow up to 90 cm in a day. Many flower only once in several decades and then die.
    - "Bamboo is a grass, not a tree, and the fastest-growing plant: some kinds add up to 90 cm in a day. Each cane reaches full height in one season. Giant pandas, red pandas and some lemurs live on it."
  family: Poaceae
  plant_spacing:
    - 400–600 cm for timber kinds
    - 100–150 cm for a screen
  optimal_ph: 5.5–7
  time_to_bearing: 4–6 years for poles
  height: 1–30 m, depending on the kind
  uses:
    - Bamboo is used for building, crafts, paper and screens, and some kinds have edible shoots.
    - Bamboo shoots must be peeled and boiled before eating, because raw ones can release cyanide. Bamboo is also the main food of the giant panda.
    - Bamboo fabric is nearly always viscose (rayon), made by dissolving bamboo pulp with chemicals and spinning it into threads. Bamboo flooring is made of strips glued and pressed together.
  varieties:
    - Clumping bamboos such as Bambusa and Fargesia stay in place, while running kinds such as Phyllostachys can be invasive.
    - {text: "Farm bamboos for India include Dendrocalamus strictus for dry land, Bambusa balcooa and B. tulda for poles in moist areas, D. stocksii for the west coast, and D. asper or D. hamiltonii for edible shoots.", conditions: [South Asia]}
  planting_method:
    - Plant bamboo divisions in manured pits, and ring running kinds with a root barrier 60–75 cm deep.
    - {text: "To grow thornless bamboo in India, plant Bambusa balcooa (including Beema), B. tulda, B. nutans or B. vulgaris about 5 × 4–5 m apart in manured 60 cm pits with the monsoon. Water for two years, mound soil round the clumps and manure yearly. From the fourth or fifth year, cut culms over three years old.", conditions: [South Asia]}
  planting_time: Plant bamboo in spring or at the start of the rains.
  light: Most bamboos like sun or part shade.
  water: Water new bamboo twice a week in dry weather; rolled leaves show that it is thirsty.
  soil: Bamboo likes moist, fertile, well-drained soil.
  frost_tolerance: Tropical bamboos are harmed by frost, while some Fargesia and Phyllostachys kinds stand -20 °C.
  fertilizer:
    - Feed bamboo with compost or a nitrogen-rich fertiliser as new shoots appear.
    - Manure each plantation bamboo clump before the rains with 10–20 kg of compost and about 500 g of a complete NPK fertiliser, then mound soil over the base. Leave fallen leaves as mulch.
  pruning:
    - Cut dead and old bamboo canes at ground level each year.
    - To get rid of running bamboo, dig out the rhizomes and cut every new shoot for two or three years.
  harvest:
    - Cut bamboo canes at three to five years old, in the dry season.
    - Harvest bamboo in the dry season, cutting only culms three or more years old, just above the first or second node. Leave all younger culms and never cut while new shoots are emerging.
  toxicity: Raw bamboo shoots can release cyanide, so slice and boil them well; true bamboo leaves are safe for pets.
  origin:
    - Bamboos are native to Asia, the Americas, Africa and northern Australia, with most kinds in Asia.
    - The largest producer of bamboo today is China.
    - Bamboo grows wild in Asia, Africa, the Americas and northern Australia, mostly in warm, moist climates. The north-eastern states and Madhya Pradesh have the most in India.
  lifespan: Bamboo is an evergreen perennial, and many kinds flower only once after decades and then die.
  pests: The main pests of bamboo are bamboo mites, aphids, mealybugs and shoot borers.
  propagation:
    - Propagate bamboo by dividing clumps or rhizomes, or from culm cuttings for tropical kinds.
    - To propagate bamboo on the farm, bury two-node cuttings from one- to two-year-old culms flat in a moist, shaded bed in spring, or plant rhizome offsets at the start of the rains.
    - A cut bamboo cane never grows taller again, though the clump sends up new ones. Dry canes cannot root and are safe as stakes. Fresh green sections of tropical clumping bamboo can root if planted within a day or two; temperate running kinds need a piece of rhizome.
  weeds: Weed bamboo around the clumps for the first two years, and leave its fallen leaves as mulch.
  pollination: Bamboo is pollinated by wind, but flowers very rarely.
  control:
    - To get rid of running bamboo, cut all the canes and dig out the rhizomes, which lie mostly in the top 30 cm (12 in). Then cut or mow every new shoot for two or three years to starve it. Glyphosate on leafy regrowth helps, following the label.
    - To contain bamboo that you want to keep, kick over or mow unwanted shoots in spring while they are soft, and cut the rhizomes around the grove each autumn. A thick plastic barrier 60–75 cm (24–30 in) deep also works. Clumping kinds such as Fargesia do not run.
  symptoms: Bamboo normally yellows and sheds some leaves in spring. Rolled leaves mean thirst or, on Fargesia, hot sun. A new or potted plant that has gone brown has usually dried out; soak it and wait, as green canes releaf and new shoots may come.
  storage: To protect cut bamboo from borer beetles, harvest mature culms in the dry season and soak them in water for some weeks, or treat them with a boron preservative, following the label. Store them off the ground under cover.
  container: Bamboo in a pot needs a container of at least 45 cm (18 in), water almost daily in summer and a spring feed. Divide or repot it every two or three years, before it bursts the pot.
  reproduction: Bamboo reproduces mainly by underground stems, called rhizomes, that send up new shoots each year. Many kinds set seed only once in 30–120 years, all together, and then die.
