name: Rathi
kind: livestock
category: ruminant
facts:
  description: The Rathi is a brown and white dairy zebu from north-west Rajasthan that gives about 1,500 litres a lactation in desert conditions.
relations:
  is_a: [cattle]
