name: Red Maasai
kind: livestock
category: ruminant
facts:
  description: The Red Maasai is a fat-tailed East African hair sheep kept for meat, valued for its resistance to stomach worms and drought.
relations:
  is_a: [sheep]
