name: makhana
kind: crop
category: nut
scientific_name: Euryale ferox
aliases: [fox nut, gorgon nut]
facts:
  description: Makhana is a prickly water plant whose seeds are roasted and popped.
  planting_method: {text: "To grow makhana in Bihar and eastern India, sow a nursery in December and transplant in February–April at about 1.2 × 1.2 m into ponds or fields holding at least 30 cm of water. Gather the sunken seeds from the bottom in August–October.", conditions: [South Asia]}
  uses: Popped makhana (fox nut or gorgon nut) has about 350 calories and 10 g of protein per 100 g, and almost no fat. Though often sold as lotus seed, it comes from a different plant.
