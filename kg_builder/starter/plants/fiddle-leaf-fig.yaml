name: fiddle-leaf fig
kind: plant
category: houseplant
scientific_name: Ficus lyrata
aliases: [fiddle leaf fig, fiddle leaf, fiddle fig]
facts:
  description: Fiddle-leaf fig is a West African tree grown indoors for its large, violin-shaped leaves.
  family: Moraceae
  propagation: Fiddle-leaf figs are grown from stem cuttings or air layers.
  optimal_ph: 6–7
  optimal_temperature: 18–27 °C
  hardiness_zone: 10–12
  height: 2–3 m indoors
  light: Fiddle-leaf figs need very bright light, ideally with some morning sun.
  water: Water a fiddle-leaf fig when the top 5 cm is dry; uneven watering and draughts cause brown spots and leaf drop.
  soil: Fiddle-leaf figs need a free-draining potting mix.
  fertilizer: Feed a fiddle-leaf fig monthly in spring and summer.
  pruning:
    - Cut off a fiddle-leaf fig's tip in spring to make it branch.
    - To make a fiddle-leaf fig branch, or to restart a bare one, cut the stem back in spring to just above a leaf scar. New shoots come from below the cut, and the top can be rooted. Lost lower leaves do not regrow. The sap irritates skin.
  pests: Spider mites, scale insects and mealybugs attack fiddle-leaf figs.
  diseases: Root rot is the main fiddle-leaf fig disease.
  toxicity: Fiddle-leaf fig sap irritates the skin, mouth and stomach of people and pets.
  origin: Fiddle-leaf fig comes from the lowland rainforest of West Africa.
  uses: Fiddle-leaf fig is grown as a large foliage houseplant.
  varieties: Well-known kinds of fiddle-leaf fig include the full-sized species and the compact Bambino.
  planting_method:
    - Grow fiddle-leaf fig in a pot with drainage holes, only a little wider than its roots, and move it up one size when they fill it.
    - To care for a fiddle-leaf fig, keep it right by a bright window with a few hours of gentle sun, and away from draughts. Water thoroughly when the top 5 cm (2 in) is dry, wipe the leaves and avoid moving it.
  planting_time: Pot or repot fiddle-leaf fig in spring or early summer, as new growth starts.
  lifespan: Fiddle-leaf fig is an evergreen perennial that lives for many years if kept from frost.
  symptoms: On a fiddle-leaf fig, dark spots on lower leaves with leaf drop mean overwatering; crisp edges mean dryness; and pale tan patches on top leaves are sunburn. Red freckles on new leaves are harmless oedema from uneven watering. Give bright light, and water when the top 5 cm (2 in) is dry.
