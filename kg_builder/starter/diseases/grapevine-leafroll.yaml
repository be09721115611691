name: grapevine leafroll
kind: disease
category: virus
hosts: [grape]
facts:
  description: Leafroll is a vine virus spread by mealybugs and planting stock.
  symptoms: Leaves roll downwards in late summer and turn red or yellow between green veins, and grapes ripen late.
  treatment: Leafroll has no cure. Remove infected vines, control mealybugs and replant with certified stock.
