name: anthurium
kind: plant
category: houseplant
scientific_name: Anthurium
aliases: [flamingo flower]
facts:
  description: Anthuriums are tropical plants with glossy, heart-shaped, usually red flower bracts.
  family: Araceae
  light: Anthuriums need bright, indirect light to flower.
  water: Water an anthurium when the top 2–3 cm is dry, and keep the air humid.
  soil: Anthuriums need a coarse, airy mix of bark and coir or peat.
  toxicity: Chewing anthurium burns the mouth of people, dogs and cats.
  origin: Anthurium comes from the rainforests of Central and South America.
  uses: Anthurium is grown as a houseplant and for long-lasting cut flowers.
  planting_method:
    - Grow anthurium in a pot with drainage holes, only a little wider than its roots, and move it up one size when they fill it.
    - To grow anthurium for cut flowers, plant 30–45 cm apart in coconut husk, charcoal and leaf mould under 70–75% shade, at 18–28 °C with humid air. Feed weakly each week and remove blighted leaves at once. Each plant gives five to eight blooms a year.
  planting_time: Pot or repot anthurium in spring or early summer, as new growth starts.
  optimal_ph: 5.5–6.5
  frost_tolerance: Anthurium is frost tender, so keep it above about 15 °C.
  fertilizer:
    - Feed anthurium about monthly in spring and summer with a weak liquid houseplant fertiliser, and not in winter.
    - Feed commercial anthurium weekly with weak 19:19:19, changing to a mix richer in potash at flowering, and add calcium and magnesium. Strong fertiliser scorches the roots.
  height: 0.3–0.6 m indoors
  lifespan: Anthurium is an evergreen perennial that lives for many years if kept from frost.
  pests: The main pests of anthurium are mealybugs, scale insects and spider mites.
  diseases:
    - The main diseases of anthurium are root rot and bacterial blight.
    - For bacterial blight in an anthurium crop, remove leaves with water-soaked, yellow-edged patches, discard plants rotting at the stem and disinfect knives. Keep rain and sprinkler water off the leaves.
  propagation: Propagate anthurium by division or from stem cuttings with aerial roots.
  pruning: Prune anthurium by cutting faded flowers and yellow leaves off at the base.
  symptoms: An anthurium that does not flower, or has green flowers, needs brighter indirect light. Yellow leaves mean wet roots, and brown tips dry air. Grow it in a mix that is half orchid bark, and cut off faded blooms.
