name: lisianthus
kind: plant
category: flower
scientific_name: Eustoma
facts:
  description: Lisianthus has rose-like flowers and is very slow from seed, needing five or six months to bloom. Buy plugs, plant them early in sun, support the stems and avoid wet soil.
  planting_method: Lisianthus takes five or six months from seed to flower, so most people buy plugs. Plant them in cool spring weather, 15 cm apart, in sun and well-drained soil, with support. Heat on seedlings stalls them.
