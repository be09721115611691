name: larch
kind: plant
category: tree
scientific_name: Larix
aliases: [tamarack]
facts:
  description: Larch or tamarack is a conifer that turns yellow and drops all its needles every autumn, which is normal. Larches need sun and a cool climate, and give durable timber for fences, cladding and boats.
  frost_tolerance: Larch is frost hardy once established.
