name: Girolando
kind: livestock
category: ruminant
facts:
  description: The Girolando is a Brazilian cross of Holstein and Gir that combines high milk yield with tolerance of heat and ticks, and gives most of Brazil's milk.
relations:
  is_a: [cattle]
