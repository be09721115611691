name: Blackhead Persian
kind: livestock
category: ruminant
facts:
  description: The Blackhead Persian is a fat-rumped hair sheep of Somali origin, white with a black head, kept for meat in hot, dry parts of Africa.
relations:
  is_a: [sheep]
