name: napier grass
kind: crop
category: forage
scientific_name: Cenchrus purpureus
synonyms: [Pennisetum purpureum]
aliases: [napier, elephant grass, hybrid napier, super napier, नेपियर घास, pasto elefante, cumbu napier]
facts:
  description: Napier grass is a tall, clumping tropical perennial that gives very heavy fodder yields.
  family: Poaceae
  plant_spacing: 50–60 cm
  row_spacing: 60–100 cm
  optimal_ph: {text: 5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.2, credit: FAO EcoCrop}
  optimal_temperature: {text: 21–40 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 15–45 °C, credit: FAO EcoCrop}
  time_to_harvest: 60–90 days to the first cut
  crop_yield: 100–300 t/ha of green fodder a year
  height: 2–4 m
  longevity: 3–6 years in production
  origin: Napier grass comes from tropical Africa.
  uses:
    - Napier grass is chopped for cattle, made into silage and planted to hold soil.
    - Cut napier grass for cattle when it is about 1–1.2 m tall, every 6–8 weeks in the rains, and chop it. A large dairy cow eats 50–70 kg a day. Older grass is woody and gives little milk, so ensile any surplus.
  varieties:
    - Hybrids of napier grass with pearl millet include CO 4, CO 5 and Pakchong 1.
    - {text: "Hybrid Napier varieties in India include CO 4, CO 5, Super Napier (Pakchong 1), PBN 233, PBN 342 and Phule Jaywant. With irrigation they give about 100–150 tonnes of green fodder per acre a year in the south, and less in the north, where they rest in winter.", conditions: [South Asia]}
  planting_method:
    - Plant rooted napier slips, or stem cuttings with two nodes buried and one showing.
    - To grow hybrid Napier for fodder, plant two-node stem cuttings or rooted slips at a slant, about 60 × 60 cm apart, with one node buried; an acre takes about 11,000. Plant in warm weather and irrigate at once. Cut at 60–75 days and then every 40–45 days, 10–15 cm above the ground.
  planting_time: Plant napier grass with the rains, or in spring with irrigation.
  water:
    - Irrigate napier grass every 10–15 days in dry weather.
    - Irrigate hybrid Napier after every cut and then every 10–15 days in dry weather. Drain standing water, which rots the clumps.
  optimal_rainfall: {text: 1500–2500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 850–4000 mm, credit: FAO EcoCrop}
  frost_tolerance: Frost kills the tops of napier grass.
  fertilizer:
    - Manure napier grass well and give it typically 30–75 kg N per hectare after each cut; go by a soil test.
    - Give hybrid Napier 10 tonnes of manure, 50 kg DAP and 30 kg muriate of potash per acre at planting and again each year, plus 40–50 kg urea with irrigation after every cut.
  harvest: Cut napier grass at 1–1.5 m tall, every six to eight weeks, leaving 10–15 cm of stubble.
  toxicity: Very young or heavily fertilised napier grass can hold enough oxalate or nitrate to harm cattle and buffalo.
  light: Napier grass needs full sun.
  soil: Napier grass grows best in deep, fertile, well-drained loam.
  diseases: The main diseases of Napier grass are napier stunt and head smut.
  propagation: Propagate Napier grass from stem cuttings with two or three nodes, or from rooted slips.
  storage: Feed Napier grass fresh, or chop, wilt and ensile it with molasses, as the thick stems make poor hay.
  companions: Napier grass is often grown with a fodder legume such as cowpea or desmodium.
  weeds: Weed Napier grass a few weeks after planting and after each cut.
  pollination: Napier grass needs no pollination, because it is grown from cuttings.
  symptoms: Hybrid Napier that turns yellow or regrows slowly usually lacks nitrogen or water, was cut too low, or is resting in cold weather. Manure, hoe and irrigate after each cut, and replant old, hollow clumps every three to five years.
