name: rose black spot
kind: disease
category: fungus
aliases: [black spot, blackspot]
hosts: [rose]
facts:
  description: Black spot is the most common fungal disease of roses.
  symptoms:
    - Round black spots with feathery edges form on top of the leaves.
    - Leaves turn yellow around the spots and drop, from the bottom of the bush up.
    - Young canes get purple-black blotches.
    - A rose is nearly leafless by late summer in a wet year, after dark blotches spread over its foliage.
  cause: Black spot is caused by the fungus Diplocarpon rosae, which overwinters on leaves and canes and infects leaves wet for about seven hours.
  prevention: Grow resistant roses in sun, water at the base, clear fallen leaves and mulch.
  treatment: Remove spotted leaves and canes and protect new growth with a locally approved fungicide, following its label.
relations:
  caused_by: [Diplocarpon rosae]
  controlled_by: [resistant varieties, sanitation, pruning, mulch, sulphur]
