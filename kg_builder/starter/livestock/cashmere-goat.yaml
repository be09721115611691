name: cashmere goat
kind: livestock
category: ruminant
aliases: [pashmina goat, Changthangi]
facts:
  description: Cashmere goats grow a fine winter undercoat, combed out each spring at about 100–400 g a goat. China and Mongolia produce the most, and the Changthangi of Ladakh gives pashmina.
relations:
  is_a: [goat]
