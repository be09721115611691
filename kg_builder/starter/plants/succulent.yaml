name: succulent
kind: plant
category: houseplant
aliases: [suculenta, 多肉植物]
facts:
  description: Succulents are plants that store water in fleshy leaves or stems.
  propagation: Many succulents root from offsets, stem cuttings or leaves, left to dry for a few days first.
  optimal_ph: 6–7
  optimal_temperature: 15–27 °C
  light: Most succulents need about six hours of bright light and stretch when they get too little.
  water:
    - Soak succulents, then let the soil dry fully before watering again, and water less in winter.
    - Mushy, see-through succulent leaves mean too much water, while wrinkled ones usually mean too little.
  soil: Succulents need a gritty mix, such as half potting compost and half perlite or grit.
  frost_tolerance: Most succulents are frost-tender, though houseleeks and many sedums are hardy.
  fertilizer: Feed succulents at half strength a few times in the growing season.
  pruning: Cut back a leggy succulent in spring and root the top.
  pests: Mealybugs, scale insects and fungus gnats attack succulents.
  diseases: Root rot from overwatering is the main disease of succulents.
  toxicity: Some succulents, including jade, aloe, kalanchoe and euphorbias, are toxic to pets.
  container: Grow succulents in snug pots with drainage holes.
  transplanting: Repot succulents in spring, and wait a few days before watering.
  uses: Succulents are grown in pots, rock gardens and dry gardens for their fleshy leaves or stems.
  varieties: Well-known kinds of succulent include aloe, echeveria, jade plant, haworthia, sedum and cacti.
  planting_method: Plant succulents in gritty mix in a pot with drainage holes, and wait a few days before watering.
  planting_time: Plant or repot succulents at the start of their growing season, which is spring for most.
  lifespan: Most succulents are perennials that live for many years.
  origin: Succulents come from dry places around the world, above all southern Africa and Mexico.
