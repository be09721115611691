name: Call duck
kind: livestock
category: poultry
facts:
  description: The Call duck is a tiny ornamental duck of under 1 kg. It is tame and easy on gardens, but flies well, lays few eggs, and the females are very loud.
relations:
  is_a: [duck]
