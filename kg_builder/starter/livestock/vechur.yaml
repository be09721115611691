name: Vechur
kind: livestock
category: ruminant
facts:
  description: The Vechur of Kerala is among the smallest cattle, about 90 cm tall, and gives 2–3 litres of milk a day on very little feed.
relations:
  is_a: [cattle]
