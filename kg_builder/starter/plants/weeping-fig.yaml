name: weeping fig
kind: plant
category: houseplant
scientific_name: Ficus benjamina
aliases: [ficus]
facts:
  description: Weeping fig is an indoor tree for bright light, watered when the top of the soil is dry.
  symptoms: A ficus drops its leaves after any move, draught or change in watering, and brown spots usually mean wet roots. A stripped plant releafs in a month or two if the twigs are green, so keep it in one bright place and water less meanwhile. Sticky leaves mean scale.
  pruning: Prune a weeping fig in late winter or spring, cutting just above a leaf and removing up to a third. Wear gloves against the milky sap. The tips root in warm, moist mix.
  pests: Sticky leaves on a weeping fig or other ficus mean scale insects or mealybugs; folded leaves with thin black insects are thrips. Wipe or prune them off, and spray with horticultural oil or soap weekly, following the label.
  toxicity: The milky sap of weeping fig irritates the skin and makes cats and dogs drool or vomit. People with a latex allergy may react to the plant.
  propagation: Propagate weeping fig from 10–15 cm tip cuttings in spring or summer, in water or moist mix under a bag. Roots form in 4–6 weeks. Air-layer thicker branches.
