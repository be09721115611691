name: desert rose
kind: plant
category: houseplant
scientific_name: Adenium obesum
aliases: [adenium]
facts:
  description: Desert rose is a poisonous succulent with a swollen trunk, for full sun, warmth and gritty soil. Keep it nearly dry in winter, when it may drop its leaves.
  pests: Yellow bugs on desert rose shoots and buds are oleander aphids. Wash them off, or use insecticidal soap in the cool of the evening, following the label.
