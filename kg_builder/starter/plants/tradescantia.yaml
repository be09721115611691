name: tradescantia
kind: plant
category: houseplant
scientific_name: Tradescantia zebrina
aliases: [inch plant, wandering dude]
facts:
  description: Tradescantia is a fast, trailing houseplant that needs bright light to keep its colour. Stems go bare and brown at the base with age, so pinch it often and push the tips back into the pot to root.
