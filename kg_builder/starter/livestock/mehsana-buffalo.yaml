name: Mehsana buffalo
kind: livestock
category: ruminant
facts:
  description: The Mehsana is a dairy buffalo from north Gujarat, derived from Murrah and Surti, that calves regularly and gives about 1,800–2,000 litres a lactation.
relations:
  is_a: [buffalo]
