name: dracaena
kind: plant
category: houseplant
scientific_name: Dracaena
aliases: [dragon tree, dracaena marginata, dracaena fragrans]
facts:
  description: Dracaenas are slow-growing foliage plants with strap-shaped leaves on cane-like stems.
  family: Asparagaceae
  light: Dracaenas like bright, indirect light and tolerate some shade.
  water: Water a dracaena when the top half of the pot is dry; fluoride or salts in water brown the leaf tips.
  propagation:
    - Dracaenas root from tip cuttings or pieces of cane.
    - A dracaena that is too tall can be cut at any height in spring. The stump sprouts new heads, and the top roots in water or damp mix. A small knob on the stem is a new shoot or root, and is normal.
  toxicity: Dracaenas cause vomiting and drooling in dogs and cats.
  origin: Most house kinds of dracaena come from tropical Africa and Madagascar.
  uses: Dracaena is grown as a foliage houseplant.
  varieties: Well-known kinds of dracaena include dragon tree, corn plant, Janet Craig and lucky bamboo.
  planting_method:
    - Grow dracaena in a pot with drainage holes, only a little wider than its roots, and move it up one size when they fill it.
    - To care for a dracaena or corn plant, give it medium to bright, indirect light and water when the top half of the soil is dry, with rainwater if the tips brown. Old plants sometimes bear strongly scented, sticky flowers. The leaves are toxic to cats and dogs.
  planting_time: Pot or repot dracaena in spring or early summer, as new growth starts.
  soil: Dracaena grows best in a loose, free-draining potting mix.
  optimal_ph: 6–6.5
  frost_tolerance: Dracaena is frost tender, so keep it above about 13 °C.
  fertilizer: Feed dracaena about monthly in spring and summer with a weak liquid houseplant fertiliser, and not in winter.
  height: 1–3 m indoors
  lifespan: Dracaena is an evergreen perennial that lives for many years if kept from frost.
  pests: The main pests of dracaena are mealybugs, scale insects and spider mites.
  diseases: The main disease of dracaena is root rot, which follows overwatering or poor drainage.
  pruning: Prune dracaena by cutting tall canes back in spring, and they will sprout below the cut.
  symptoms: Lower leaves drooping, yellowing and falling is normal on a dracaena as its trunk lengthens. Brown tips come from dry air or fluoride in tap water, and many limp leaves or a soft stem from overwatering. Give bright, indirect light, and let the top half of the soil dry.
