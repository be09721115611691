name: nutmeg
kind: crop
category: spice
scientific_name: Myristica fragrans
aliases: [jaiphal, जायफल, nutmug, jathikai]
facts:
  description:
    - Nutmeg is a tropical evergreen tree whose seed is nutmeg and whose red seed covering is mace.
    - Nutmeg is the seed of a tropical tree, and mace is the red, lacy covering round the same seed. It is not a tree nut in the allergy sense.
    - "Nutmeg and mace come from the same fruit: nutmeg is the seed kernel, and mace is the lacy red covering round it."
  family: Myristicaceae
  origin:
    - Nutmeg comes from the Banda Islands of Indonesia.
    - The leading producers of nutmeg today are Indonesia and India.
  plant_spacing: 8–9 m
  time_to_bearing: 6–9 years for seedlings
  light: Young nutmeg trees need shade.
  pollination: Most nutmeg trees are either male or female, so plant about one male to ten females.
  harvest:
    - Harvest nutmeg when the fruit splits open.
    - Nutmeg seedlings start bearing at seven to eight years, and grafts at four to five. Trees reach full bearing at 15–20 years and crop for 60 years or more. Each fruit takes about nine months, and is ready when it splits.
    - Gather nutmeg when the fruit splits. Peel off the red mace and dry it gently, and dry the nuts separately until the kernel rattles. A mature tree gives about 1,000–2,000 fruits a year.
  toxicity: Nutmeg is safe as a seasoning, but a few grams or more can poison people and dogs.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young nutmeg trees, with the mulch clear of the trunk.
  uses: Nutmeg is grown for two spices, nutmeg from the seed and mace from its red covering.
  planting_method:
    - Plant nutmeg as a grafted female tree in a compost-filled pit under light shade, with a male for every 10–20 females.
    - To grow nutmeg, plant grafts of a good female tree 8 m apart in shaded, moist, well-drained soil, with one male to every 10–20 females. Irrigate in summer and manure twice a year. About half of all seedlings turn out male and bear nothing.
  planting_time: Plant nutmeg at the start of the rainy season.
  water: Water nutmeg through the dry season, as its roots are shallow.
  soil: Nutmeg grows best in moist but well-drained soil rich in organic matter.
  frost_tolerance: Nutmeg is frost tender.
  fertilizer:
    - Give nutmeg well-rotted manure each year, and split a balanced fertiliser between the start and end of the rains, going by a soil test.
    - A nutmeg tree of 15 years needs about 50 kg of manure, 500 g N, 250 g P2O5 and 1,000 g K2O a year in two splits. Start young plants at about 20 g N, 18 g P2O5 and 50 g K2O and increase yearly.
  height: 10–20 m
  lifespan: Nutmeg is an evergreen tree that crops for 60 years or more.
  diseases:
    - The main diseases of nutmeg are fruit rot, dieback and thread blight.
    - For leaf fall, thread blight and dieback in nutmeg, prune dead and crowded branches, thin overhead shade and spray Bordeaux mixture before the monsoon, following the label.
  propagation: Propagate nutmeg by grafting or budding from female trees, as about half of seedlings are male.
  storage: Dry nutmeg until the kernel rattles in its shell, dry the mace separately and keep both airtight.
  companions: Nutmeg is often grown among coconut, areca or clove.
  symptoms: Immature fruit drop in nutmeg comes from summer water stress, poor pollination or fungal fruit rot in the monsoon. Irrigate, keep a male tree nearby, clear fallen fruit and spray Bordeaux mixture before the rains, following the label.
  varieties: {text: "Nutmeg varieties in India include IISR Viswashree, IISR Keralashree, Konkan Sugandha and Konkan Swad. Buy grafts or budded plants, so that they are sure to bear.", conditions: [South Asia]}
  temperature: Nutmeg trees need a hot, humid tropical climate with 1,500–2,500 mm or more of rain, rich soil and shelter. Kerala grows most of India's crop, and Grenada has a nutmeg on its flag.
