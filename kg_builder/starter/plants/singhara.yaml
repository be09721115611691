name: singhara
kind: crop
category: vegetable
scientific_name: Trapa natans
aliases: [water caltrop, singhada]
facts:
  description: Singhara is a floating pond plant grown in India for its starchy, horned fruit.
  planting_method: {text: "To grow singhara in India, sprout ripe nuts in a shallow nursery in late winter and plant the runners 1–2 m apart in ponds in June–July. Keep about a metre of water and pick from September to December.", conditions: [South Asia]}
