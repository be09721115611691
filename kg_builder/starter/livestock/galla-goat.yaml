name: Galla goat
kind: livestock
category: ruminant
facts:
  description: The Galla or Somali goat is a tall white goat of dry northern Kenya and Somalia, kept for meat and milk and used to improve small local goats.
relations:
  is_a: [goat]
