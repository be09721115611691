name: agastache
kind: plant
category: flower
scientific_name: Agastache
aliases: [anise hyssop, hummingbird mint]
facts:
  description: Agastache is a long-flowering, aromatic perennial for full sun and dry soil, and one of the best bee plants. Wet winter soil kills it. Cut it back in spring.
