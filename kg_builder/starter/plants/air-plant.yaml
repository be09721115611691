name: air plant
kind: plant
category: houseplant
scientific_name: Tillandsia
aliases: [tillandsia]
facts:
  description: Air plants grow without soil in bright, indirect light. Soak them for 20–30 minutes weekly, then shake them and dry them upside down, as water left in the centre rots them.
  origin: Air plants are bromeliads from the warm parts of the Americas, where they perch on trees and rocks without feeding on them.
