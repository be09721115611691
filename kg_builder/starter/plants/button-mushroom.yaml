name: button mushroom
kind: crop
category: mushroom
scientific_name: Agaricus bisporus
aliases: [white button mushroom, portobello, cremini, champiñón]
facts:
  description: The button mushroom is the common white or brown shop mushroom, grown on composted straw and manure.
  planting_method:
    - Mix button mushroom spawn into pasteurised compost, keep it at 22–25 °C for about two weeks, then cover it with 3–4 cm of casing soil and cool it.
    - To grow button mushroom, compost wetted straw with poultry manure or bran, urea and gypsum for about four weeks, turning it until no ammonia smell remains. Spawn it, hold at 22–25 °C for two weeks, then case and cool to 14–18 °C. Picking starts about three weeks after casing.
    - For casing button mushroom, cover fully colonised compost with 3–4 cm of pasteurised, moist coir pith or two-year-old manure and soil, at pH 7–7.5. Hold at about 24 °C for a week, then cool and ventilate to start pinning.
  optimal_temperature: 14–18 °C for fruiting
  time_to_harvest: 5–6 weeks from spawning
  family: Agaricaceae
  origin:
    - Button mushroom comes from the grasslands of Europe and North America, and was first farmed in France.
    - The largest producer of button mushroom today is China.
  varieties: Well-known kinds of button mushroom include white button, brown cremini or chestnut, and the fully open portobello.
  toxicity: Cultivated button mushrooms are safe to eat, but deadly wild species look like them, so never eat a wild one without expert identification.
  yield: Button mushroom typically gives 10–25 kg per 100 kg of compost.
  planting_time: {text: "In the north Indian plains, start button mushroom compost in September, spawn in October and crop from late November to February. Other seasons need cooled rooms.", conditions: [South Asia]}
  diseases: For wet bubble, dry bubble or brown blotch in button mushroom, pasteurise the casing, cover diseased spots with salt before removing them and control flies. Ventilate after watering so that caps dry quickly.
  symptoms: Button mushroom pinheads die when the room rises above about 20 °C, the casing dries or they are watered heavily. Keep 14–18 °C and 85% humidity with fresh air, and mist lightly.
relations:
  is_a: [mushroom]
