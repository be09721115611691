name: calathea
kind: plant
category: houseplant
scientific_name: Goeppertia
aliases: [prayer plant, maranta]
facts:
  description: Calatheas and prayer plants have patterned leaves that fold up at night, and now and then bear small flowers. Give them medium, indirect light, warmth, humidity and evenly moist soil.
  symptoms: Crisp brown edges and curling on a calathea come from dry air, dry soil or hard tap water. Use rainwater or distilled water, run a humidifier and check for spider mites.
