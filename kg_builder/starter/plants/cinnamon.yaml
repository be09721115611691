name: cinnamon
kind: crop
category: spice
scientific_name: Cinnamomum verum
synonyms: [Cinnamomum zeylanicum]
aliases: [ceylon cinnamon, dalchini, दालचीनी, canela]
facts:
  description:
    - Cinnamon is an evergreen tropical tree whose inner bark is the spice.
    - Cinnamon is the dried inner bark of a tropical tree, which curls into quills. True cinnamon comes mainly from Sri Lanka, and the thicker, stronger cassia from China, Indonesia and Vietnam.
    - Cinnamon is the dried inner bark of a tropical tree. True Ceylon cinnamon forms thin, many-layered quills; cassia, the usual kind in shops, is thicker, stronger and higher in coumarin.
  optimal_rainfall: {text: 2000–2600 mm, credit: FAO EcoCrop}
  family: Lauraceae
  plant_spacing: 100–300 cm
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5–7, credit: FAO EcoCrop}
  optimal_temperature: {text: 24–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 18–36 °C, credit: FAO EcoCrop}
  time_to_bearing: 3–4 years
  crop_yield: 0.2–0.8 t/ha of dry bark
  height: 2–3 m when coppiced, or 10–15 m as a tree
  origin:
    - Cinnamon comes from Sri Lanka.
    - The leading producers of cinnamon today are Sri Lanka for true cinnamon, and China, Vietnam and Indonesia for cassia.
  uses: Cinnamon bark flavours food, and its bark and leaves give oil.
  planting_method:
    - Raise cinnamon from fresh seed, cuttings or air layers and plant it out in the rains.
    - To grow cinnamon, plant year-old seedlings 2–3 m apart with the monsoon and coppice them after two or three years. Cut finger-thick to 2 cm shoots after rain, when the bark slips, then scrape, peel and dry the bark in shade.
  soil: Cinnamon likes well-drained sandy loam.
  frost_tolerance: Cinnamon is damaged by frost.
  pruning: Cut cinnamon down to about 15 cm at two years old so that it throws up straight shoots.
  harvest:
    - Cut cinnamon shoots about 2 cm thick after rain, peel the inner bark and dry it in shade.
    - Cinnamon is harvested by cutting two-year-old shoots in the rainy season, scraping off the outer bark and peeling away the inner bark to dry. The tree is not killed, as it regrows from the stump.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young cinnamon trees, with the mulch clear of the trunk.
  planting_time: Plant cinnamon at the start of the rainy season.
  light: Cinnamon grows best in full sun, with light shade while young.
  water: Water cinnamon in dry spells for its first two or three years.
  fertilizer: Give cinnamon well-rotted manure each year, and split a balanced fertiliser between the start and end of the rains, going by a soil test.
  lifespan: Cinnamon is an evergreen tree that can be coppiced for 40 years or more.
  diseases:
    - The main diseases of cinnamon are leaf spot and dieback.
    - For leaf spot and dieback in cinnamon, prune affected twigs and spray Bordeaux mixture on the new flush, following the label.
  propagation: Propagate cinnamon from fresh seed, cuttings or air layers.
  storage: Keep dried cinnamon quills airtight, away from light and damp.
  pollination: Cinnamon needs no pollination to give a crop, unless you want seed.
  varieties: {text: "Cinnamon varieties in India include IISR Navashree, IISR Nithyashree, Konkan Tej and YCD 1.", conditions: [South Asia]}
  temperature: Cinnamon trees need a hot, wet tropical climate, about 25–30 °C with 2,000 mm or more of rain, as in south-western Sri Lanka.
