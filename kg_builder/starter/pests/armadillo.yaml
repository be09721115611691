name: armadillo
kind: pest
category: mammal
scientific_name: Dasypus novemcinctus
facts:
  description: Armadillos are armoured, mostly nocturnal diggers that eat grubs and worms. Some carry leprosy, so do not handle them.
  symptoms: Armadillos root out holes 3–8 cm deep and 8–12 cm wide in lawns and beds, and dig burrows about 20 cm across.
  control: Keep armadillos out with a 60 cm fence slanted outward and buried 30 cm. Water in the morning and remove brush piles. Repellents do not work.
