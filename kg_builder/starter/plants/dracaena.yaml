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
  propagation: Dracaenas root from tip cuttings or pieces of cane.
  toxicity: Dracaenas cause vomiting and drooling in dogs and cats.
