name: Surti buffalo
kind: livestock
category: ruminant
facts:
  description: The Surti is a medium-sized Gujarat buffalo with sickle-shaped horns and two white collars. It eats less than a Murrah and gives about 1,300–1,700 litres of rich milk a lactation.
relations:
  is_a: [buffalo]
