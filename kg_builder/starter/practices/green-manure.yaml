name: green manure
kind: practice
category: soil care
aliases: [green manuring, hari khad, हरी खाद, abono verde, 绿肥]
facts:
  description: A green manure is a crop grown to be dug into the soil while still green.
  uses:
    - Green manure adds organic matter and, if it is a legume, nitrogen for the next crop.
    - For green manuring before paddy or wheat, sow dhaincha or sunn hemp at about 20 kg of seed per acre and plough it in at 45–55 days. Paddy can be transplanted within a few days; wait two to three weeks before sowing other crops.
    - Good green manures for orchards and coconut gardens are sunn hemp, dhaincha, cowpea and horse gram, sown with the first rains and ploughed in at about 45 days. Gliricidia, pongamia and neem leaves can be brought in as green-leaf manure.
  varieties: Good green manures are dhaincha, sunn hemp and cowpea in warm seasons, and clover, vetch, mustard and rye in cool ones.
  planting_method: Sow green manure thickly, and dig or plough it in as it starts to flower, about 45–60 days later in warm weather.
  planting_time: Sow green manure in any gap between crops, and wait 2–3 weeks after digging it in before sowing seed.
  fertilizer: A good legume green manure supplies about 50–120 kg of nitrogen per hectare.
  process_steps:
    - A legume or other quick crop is sown in the field.
    - Bacteria in a legume's roots turn nitrogen from the air into plant food.
    - At early flowering the crop is cut and dug into the soil.
    - Microbes break down the crop and release nutrients into the soil.
    - The next crop is sown 2–3 weeks later.
