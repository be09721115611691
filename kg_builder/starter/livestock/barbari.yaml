name: Barbari
kind: livestock
category: ruminant
facts:
  description: The Barbari is a small, white and tan goat of Uttar Pradesh that matures early, often bears twins and suits stall feeding for meat and milk.
relations:
  is_a: [goat]
