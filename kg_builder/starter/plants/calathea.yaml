name: calathea
kind: plant
category: houseplant
scientific_name: Goeppertia
aliases: [prayer plant, maranta]
facts:
  description: Calatheas and prayer plants have patterned leaves that fold up at night, and now and then bear small flowers. Give them medium, indirect light, warmth, humidity and evenly moist soil.
  symptoms: Crisp brown edges and curling on a calathea come from dry air, dry soil or hard tap water. Use rainwater or distilled water, run a humidifier and check for spider mites.
  water: Water calathea with rain or distilled water when the top 2 cm of mix is dry, and keep humidity above 50%. Leaves that rise and fold at night are normal.
  propagation: Calatheas cannot be grown from leaf cuttings. Divide the clump in spring, keeping roots and several leaves on each piece, and keep them warm and humid. The plants are safe for cats and dogs.
