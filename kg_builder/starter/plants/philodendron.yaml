name: philodendron
kind: plant
category: houseplant
scientific_name: Philodendron
aliases: [heartleaf philodendron]
facts:
  description: Philodendrons are climbing or upright tropical foliage plants.
  family: Araceae
  light: Philodendrons like medium to bright, indirect light.
  water: Water a philodendron when the top 2–5 cm of soil is dry.
  propagation: Philodendron stem cuttings with a node root in water in two to four weeks.
  temperature: Keep philodendrons at about 18–27 °C, and above 13 °C.
  toxicity: Chewing philodendron burns the mouth and throat of people, dogs and cats.
  origin: Philodendron comes from tropical America.
  uses: Philodendron is grown as a foliage houseplant.
  varieties: Well-known kinds of philodendron include heartleaf, Brasil, Birkin and Pink Princess.
  planting_method:
    - Grow philodendron in a pot with drainage holes, only a little wider than its roots, and move it up one size when they fill it.
    - To care for a philodendron, give it bright, indirect light, an airy mix and water when the top 3–5 cm (1–2 in) is dry. Vining kinds root easily from cuttings with a node. Sticky droplets on the leaf stalks are natural nectar, if you find no insects.
  planting_time: Pot or repot philodendron in spring or early summer, as new growth starts.
  soil: Philodendron grows best in a loose, free-draining potting mix.
  optimal_ph: 5.5–6.5
  fertilizer: Feed philodendron about monthly in spring and summer with a weak liquid houseplant fertiliser, and not in winter.
  height: 0.5–3 m indoors
  lifespan: Philodendron is an evergreen perennial that lives for many years if kept from frost.
  pests: The main pests of philodendron are mealybugs, scale insects and spider mites.
  diseases: The main disease of philodendron is root rot, which follows overwatering or poor drainage.
  pruning: Prune philodendron in spring or summer, cutting just above a leaf joint and wearing gloves.
  symptoms: A philodendron with yellow, limp leaves is usually overwatered; long, bare stems need more light; and wet brown spots with yellow halos are bacterial leaf spot. Remove marked leaves, keep the foliage dry and let the top of the soil dry between waterings.
  frost_tolerance: Philodendron is frost tender, so protect it or bring it under cover where winters freeze.
