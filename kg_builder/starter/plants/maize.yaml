name: maize
kind: crop
category: cereal
scientific_name: Zea mays
aliases: [corn, field corn, makka, makki, makai, bhutta, mealie, मक्का, maíz, 玉米]
facts:
  description: Maize is a tall, warm-season cereal grass that bears its grain on cobs.
  family: Poaceae
  sowing_depth: 3–5 cm
  seed_rate:
    - 18–25 kg/ha for grain
    - 40–60 kg/ha for fodder
  germination_time: 5–10 days
  germination_temperature: 16–32 °C
  plant_spacing: 20–25 cm
  row_spacing: 60–75 cm
  optimal_ph: {text: 5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–33 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–47 °C, credit: FAO EcoCrop}
  time_to_harvest: 90–150 days from sowing for grain
  crop_cycle: {text: 65–365 days, credit: FAO EcoCrop}
  crop_yield: 3–11 t/ha of grain
  height: 1.5–3 m
  origin:
    - Maize was domesticated in southern Mexico from a wild grass called teosinte.
    - The leading producers of maize today are the United States, China and Brazil.
  uses: Maize is grown for food, animal feed, silage, starch, oil and ethanol.
  varieties: The main types of maize are dent, flint, flour, sweet and popcorn; hybrids yield most but need new seed each season.
  planting_method:
    - Sow maize directly in rows, on ridges where water may stand; in a garden, sow a block of at least four rows.
    - For seed treatment of maize, buy treated seed or use a locally approved dressing, following its label, against seed rots and early pests; never eat or feed treated seed.
  planting_time: Sow maize after the last frost, once the soil is above 10–12 °C; in India, sow at the start of the monsoon, or in rabi or spring with irrigation.
  light: Maize needs full sun.
  water:
    - Maize needs about 25–50 mm of water a week, and suffers most from drought at tasselling, silking and grain filling.
    - Maize is harmed by even a day or two of standing water when young.
  optimal_rainfall: {text: 600–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–1800 mm, credit: FAO EcoCrop}
  soil: Maize likes deep, fertile, well-drained loam.
  frost_tolerance: Maize is frost-tender, though small seedlings often regrow after a light frost.
  fertilizer:
    - Hybrid maize typically gets 120–180 kg N, 60 kg P2O5 and 40–60 kg K2O per hectare; go by a soil test.
    - Split the nitrogen for maize between sowing, knee height and tasselling.
  harvest:
    - Harvest grain maize when the husks are dry and a black layer shows at the base of the kernels.
    - Cut maize for silage when the kernels are doughy and the milk line is about halfway down.
  storage: Dry maize quickly to 13% moisture or less and store it sealed from insects and damp.
  companions: Maize is traditionally grown with beans and squash, and rotates well with soybean and other legumes.
  pests: The main pests of maize are fall armyworm, stem borers, corn earworm, rootworms, cutworms and shoot fly.
  diseases: The main diseases of maize are leaf blights, grey leaf spot, rust, downy mildew, smut and stalk and ear rots.
  weeds: Keep maize free of weeds for its first six weeks by shallow hoeing, then earth up the rows.
  toxicity:
    - Maize is not poisonous, but mouldy grain can carry aflatoxin, which harms people and animals.
    - A swallowed maize cob can block a dog's gut.
  pollination: Maize is pollinated by wind, which carries pollen from the tassels to the silks; poor pollination leaves gaps on the cob.
  lifespan: Maize is an annual.
  propagation: Propagate maize from seed, bought fresh each season for hybrids.
relations:
  companion_of: [common bean, squash]
