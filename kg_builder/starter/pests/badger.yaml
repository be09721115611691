name: badger
kind: pest
category: mammal
scientific_name: Meles meles
facts:
  description: Badgers are strong, nocturnal diggers that eat worms, grubs, bulbs and fruit. In Britain and Ireland they and their setts are protected by law.
  symptoms: Badgers rip up lawns, flatten sweet corn and push under fences.
  control: Keep badgers off with two low electric wires, about 10 and 20 cm high, switched on at night. Treat lawn grubs with nematodes, and never block a sett.
