name: larch
kind: plant
category: tree
scientific_name: Larix
aliases: [tamarack]
facts:
  description: Larch or tamarack is a conifer that turns yellow and drops all its needles every autumn, which is normal. Larches need sun and a cool climate, and give durable timber for fences, cladding and boats.
  frost_tolerance: Larch is frost hardy once established.
  symptoms: A larch that browns in spring or summer, instead of autumn, has drought stress, casebearer caterpillars or sawfly. Water it and look for insects; it usually releafs. In Britain, report wilting, blackened shoots, which may be ramorum disease.
  origin: Larches grow in the cold forests of Siberia, Canada and northern China and in the Alps. Their tough, rot-resistant wood is used for cladding, fencing and boats.
