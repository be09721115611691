name: lisianthus
kind: plant
category: flower
scientific_name: Eustoma
facts:
  description: Lisianthus has rose-like flowers and is very slow from seed, needing five or six months to bloom. Buy plugs, plant them early in sun, support the stems and avoid wet soil.
