name: air plant
kind: plant
category: houseplant
scientific_name: Tillandsia
aliases: [tillandsia]
facts:
  description: Air plants grow without soil in bright, indirect light. Soak them for 20–30 minutes weekly, then shake them and dry them upside down, as water left in the centre rots them.
  origin: Air plants are bromeliads from the warm parts of the Americas, where they perch on trees and rocks without feeding on them.
  symptoms: An air plant with curled leaves and crisp tips is thirsty. A brown, soft base that falls apart is rot from staying wet, and is fatal. After soaking, shake it and dry it upside down within four hours.
  propagation: An air plant flowers once, then slowly dies while making pups at its base. Twist them off at a third to half the parent's size, or leave them to form a clump.
