name: alfalfa
kind: crop
category: forage
scientific_name: Medicago sativa
aliases: [lucerne, rijka, रिजका, 苜蓿, rajka]
facts:
  description:
    - Alfalfa is a deep-rooted perennial legume that gives protein-rich fodder.
    - Alfalfa and lucerne are the same plant, a deep-rooted perennial legume cut several times a year for hay of about 15–22% protein.
  family: Fabaceae
  sowing_depth: 0.5–1.5 cm
  seed_rate: 15–25 kg/ha
  germination_time: 4–10 days
  row_spacing: 15–30 cm
  optimal_ph: {text: 6.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–8.7, credit: FAO EcoCrop}
  optimal_temperature: {text: 21–27 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–45 °C, credit: FAO EcoCrop}
  time_to_harvest: 55–75 days to the first cut
  crop_yield: 8–20 t/ha of dry matter a year
  height: 0.5–1 m
  longevity: 3–8 years
  origin:
    - Alfalfa comes from Iran and nearby Asia.
    - The United States and Argentina are among the largest growers of alfalfa today.
  uses: Alfalfa is used for hay, silage, green fodder and soil improvement.
  planting_method:
    - Inoculate alfalfa seed with its Rhizobium and sow it shallowly in a firm, clean seedbed.
    - {text: "To grow lucerne (rijka) in India, sow 6–8 kg of Rhizobium-coated seed per acre in rows 30 cm apart in October–November, on deep, well-drained soil. Cut at 55–60 days and then monthly. Varieties include Anand 2, RL 88 and Sirsa 9.", conditions: [South Asia]}
  planting_time: Sow alfalfa in spring or late summer, or in early rabi.
  water: Alfalfa survives drought, but yields best with a deep watering once or twice per cut.
  optimal_rainfall: {text: 600–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 350–2700 mm, credit: FAO EcoCrop}
  soil: Alfalfa needs deep, well-drained soil that is not acid.
  frost_tolerance: Winter-dormant alfalfa varieties are very hardy.
  fertilizer:
    - Alfalfa fixes its own nitrogen but typically needs 60–80 kg P2O5 and 40–200 kg K2O per hectare a year; go by a soil test.
    - Lucerne grown for fodder needs about 20 kg N, 60–80 kg P2O5 and 40 kg K2O per hectare at sowing, with plenty of manure. Repeat the phosphorus and potash each year.
  harvest:
    - Cut alfalfa between late bud and first flower, about every 28–35 days.
    - Alfalfa is made into hay by mowing at the bud or early flower stage, drying it in the field for a few days, raking and baling. A field is cut three to ten times a year, according to climate.
  pests:
    - The main pests of alfalfa are alfalfa weevil, aphids and leafhoppers.
    - For aphids, weevils or caterpillars in fodder lucerne, cut the crop early and irrigate. Spray neem on the regrowth if they return, following the label, and avoid stronger insecticides on a crop that is fed green.
  diseases: The main diseases of alfalfa are root and crown rots, wilts and leaf spots.
  toxicity: Lush, fresh alfalfa can cause fatal bloat in cattle and sheep, so never turn hungry animals onto it.
  varieties: Well-known kinds of alfalfa include winter-dormant types for cold areas and non-dormant types for warm ones.
  light: Alfalfa needs full sun.
  propagation: Propagate alfalfa from seed inoculated with its Rhizobium.
  storage: Bale alfalfa hay at below about 15–18% moisture and keep it dry, as damp hay moulds and can catch fire.
  companions: Rotate alfalfa with maize or small grains, and never resow it straight after itself, as old plants poison the seedlings.
  weeds:
    - Sow alfalfa into a clean seedbed using seed free of dodder, and cut on time to keep the stand thick.
    - To control dodder (amarbel) in lucerne, sow clean seed, and cut and burn infested patches at ground level before the yellow threads flower. Do not feed or save seed from those patches, and rotate with a cereal.
  pollination: Alfalfa is pollinated by bees, above all leafcutter bees, when grown for seed.
  drought_tolerance: Alfalfa is drought tolerant once established, but yields more with water in long dry spells.
  shade_tolerance: Alfalfa does not tolerate shade, so grow it on open ground clear of trees.
  temperature: Alfalfa grows best in a sunny, dry climate with irrigation, on deep, well-drained, neutral soil. It stands both heat and cold, but not waterlogging or acid soil.
