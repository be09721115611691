name: tradescantia
kind: plant
category: houseplant
scientific_name: Tradescantia zebrina
aliases: [wandering dude]
facts:
  description: Tradescantia is a fast, trailing houseplant that needs bright light to keep its colour. Stems go bare and brown at the base with age, so pinch it often and push the tips back into the pot to root.
  symptoms: Tradescantia naturally goes bare and brown at the base with age, and fades to green in low light. Give it a bright window, water the soil and not the crown, and replant tip cuttings into the pot.
  propagation: Tradescantia cuttings 8–10 cm long root in water or moist mix in a week or two. Put several in a pot and pinch the tips for a full plant. The sap can give pets and people a rash.
