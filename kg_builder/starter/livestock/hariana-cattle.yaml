name: Hariana cattle
kind: livestock
category: ruminant
facts:
  description: The Hariana is a white or grey north Indian zebu, kept for strong bullocks and about 1,000 litres of milk a lactation.
relations:
  is_a: [cattle]
