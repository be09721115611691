name: button mushroom
kind: crop
category: mushroom
scientific_name: Agaricus bisporus
aliases: [white button mushroom, portobello, cremini, champiñón]
facts:
  description: The button mushroom is the common white or brown shop mushroom, grown on composted straw and manure.
  planting_method: Mix button mushroom spawn into pasteurised compost, keep it at 22–25 °C for about two weeks, then cover it with 3–4 cm of casing soil and cool it.
  optimal_temperature: 14–18 °C for fruiting
  time_to_harvest: 5–6 weeks from spawning
relations:
  is_a: [mushroom]
