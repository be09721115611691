name: Kankrej
kind: livestock
category: ruminant
facts:
  description: The Kankrej is a large, grey, lyre-horned zebu from Gujarat and Rajasthan, kept for draught and for about 1,700 litres of milk a lactation.
relations:
  is_a: [cattle]
