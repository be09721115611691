name: cherry tomato
kind: crop
category: vegetable
scientific_name: Solanum lycopersicum var. cerasiforme
synonyms: [Lycopersicon esculentum var. cerasiforme]
aliases: [grape tomato, tomate cherry]
facts:
  description: Cherry tomatoes are early, heavy-cropping tomatoes with sweet, bite-sized fruit.
  time_to_harvest: 55–70 days from transplanting
  height: 0.3–2.5 m, from dwarf to vining kinds
  crop_yield: 15–40 t/ha in the field
  varieties: Well-known cherry tomatoes include Sungold, Sweet 100, Gardener's Delight and the dwarf Tiny Tim.
  uses: Cherry tomatoes are eaten raw in salads or roasted.
  harvest: Pick cherry tomatoes every day or two when fully coloured, and before heavy rain splits them.
  yield: A vining cherry tomato plant can give a few hundred fruits in a season.
  container: Dwarf cherry tomatoes grow in 5–10 litre pots or hanging baskets, while vining kinds need 20 litres or more.
  toxicity: Ripe cherry tomatoes are safe, but the leaves, stems and green fruit can poison dogs, cats and livestock.
  origin: Cherry tomato comes from western South America.
  planting_method: Raise cherry tomato in trays, plant it out deep when 15–20 cm tall, and stake or cage tall kinds.
relations:
  is_a: [tomato]
