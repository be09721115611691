name: rubber plant
kind: plant
category: houseplant
scientific_name: Ficus elastica
aliases: [rubber fig, rubber tree, ficus elastica]
facts:
  description:
    - The rubber plant is a fig with large, thick, glossy leaves, grown as a houseplant.
    - The red or pink spike at the tip of a rubber plant is the sheath around a new leaf, not a flower, and it dries and drops off. Young leaves are naturally reddish or bronze and darken with age.
  family: Moraceae
  light: Rubber plants like bright, indirect light.
  water: Water a rubber plant when the top 5 cm of soil is dry; overwatering or cold makes it drop leaves.
  propagation:
    - Rubber plants are grown from tip cuttings or air layers.
    - To propagate a rubber plant, cut a 15 cm (6 in) tip with two or three leaves, let the sap stop, and root it in damp mix under a bag for one or two months. Air layer thick stems. A single leaf without a bud will not make a plant.
  toxicity: Rubber plant sap irritates the skin, mouth and stomach of people, dogs and cats.
  origin: Rubber plant comes from South and South-East Asia.
  uses: Rubber plant is grown as a glossy-leaved houseplant.
  varieties: Well-known kinds of rubber plant include Robusta, Burgundy, Tineke and Ruby.
  planting_method: Grow rubber plant in a pot with drainage holes, only a little wider than its roots, and move it up one size when they fill it.
  planting_time: Pot or repot rubber plant in spring or early summer, as new growth starts.
  soil: Rubber plant grows best in a loose, free-draining potting mix.
  frost_tolerance: Rubber plant is frost tender, so keep it above about 10 °C.
  fertilizer: Feed rubber plant about monthly in spring and summer with a weak liquid houseplant fertiliser, and not in winter.
  height: 1–3 m indoors
  lifespan: Rubber plant is an evergreen perennial that lives for many years if kept from frost.
  pests: The main pests of rubber plant are mealybugs, scale insects and spider mites.
  diseases: The main disease of rubber plant is root rot, which follows overwatering or poor drainage.
  pruning: Prune rubber plant in spring just above a leaf, wearing gloves against the milky sap.
  symptoms: A rubber plant that drops its lower leaves or gets brown spots is usually overwatered, cold or short of light. Let the top of the soil dry, and keep it bright and away from draughts. Cut the tip in spring to make it branch.
