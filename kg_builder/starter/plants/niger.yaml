name: niger
kind: crop
category: oilseed
scientific_name: Guizotia abyssinica
aliases: [ramtil, niger seed, noug]
facts:
  description: Niger is a yellow-flowered oilseed grown on poor, rainfed hill soils in India and Ethiopia.
  seed_rate: 5–8 kg/ha
  time_to_harvest: 90–120 days
  planting_method: To grow niger, sow it 2–3 cm deep in rows 30 cm apart in the middle of the rainy season, and thin and weed at three weeks. Sieve dodder out of the seed, and keep bees nearby for a good set.
  uses: Niger seed comes from Ethiopia and is grown there and in India for cooking oil and as food for finches.
