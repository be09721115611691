name: Beetal
kind: livestock
category: ruminant
facts:
  description: The Beetal is a large, long-eared Punjab goat kept for meat and for about 1.5–2.5 litres of milk a day. It adapts well to stall feeding.
relations:
  is_a: [goat]
