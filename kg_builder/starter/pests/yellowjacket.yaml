name: yellowjacket
kind: pest
category: insect
scientific_name: Vespula
facts:
  description: Yellowjackets are black and yellow social wasps that nest in the ground or in cavities. Colonies die in winter and nests are not reused.
  symptoms: A stream of wasps entering a hole in the ground, a wall or the base of a tree marks a yellowjacket nest.
  control: Leave a yellowjacket nest until frost if you can avoid it. Otherwise wear full protective clothing and treat the entrance after dark with a wasp dust, following the label; it will not harm a nearby tree. Hire a professional for a nest in a wall, or if you react badly to stings. Never use petrol or fire.
