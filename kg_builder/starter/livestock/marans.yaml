name: Marans
kind: livestock
category: poultry
aliases: [Black Copper Marans, Cuckoo Marans]
facts:
  description: The Marans is a French dual-purpose chicken known for dark chocolate-brown eggs, about 150–200 a year. The colour is darkest at the start of the laying season.
relations:
  is_a: [chicken]
