name: yellowjacket
kind: pest
category: insect
scientific_name: Vespula
facts:
  description: Yellowjackets are black and yellow social wasps that nest in the ground or in cavities. Colonies die in winter and nests are not reused.
  symptoms: A stream of wasps entering a hole in the ground, a wall or the base of a tree marks a yellowjacket nest.
  control: Leave a yellowjacket nest until frost if you can avoid it. Otherwise treat the entrance after dark with a wasp dust, following the label, which will not harm a nearby tree, or hire a professional. Never use petrol or fire.
