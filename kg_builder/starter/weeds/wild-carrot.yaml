name: wild carrot
kind: weed
category: broadleaf weed
scientific_name: Daucus carota
aliases: [queen anne's lace]
facts:
  description: Wild carrot or Queen Anne's lace is a biennial with hairy green stems and flat white flower heads. Poison hemlock looks similar but has smooth, purple-blotched stems.
  symptoms: Wild carrot makes a ferny rosette in its first year and flowers in its second, in thin pasture and verges.
  control: Pull wild carrot from moist soil, wearing gloves, or mow it as the flowers open, for two or three years.
