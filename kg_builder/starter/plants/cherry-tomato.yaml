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
  varieties:
    - Well-known cherry tomatoes include Sungold, Sweet 100, Gardener's Delight and the dwarf Tiny Tim.
    - Favourite cherry tomatoes include Sungold (orange, very sweet), Super Sweet 100 and Gardener's Delight (red, heavy cropping), Black Cherry (rich flavour) and Juliet (grape type, slow to split). For pots and baskets choose Tumbling Tom or Tiny Tim.
  uses: Cherry tomatoes are eaten raw in salads or roasted.
  harvest:
    - Pick cherry tomatoes every day or two when fully coloured, and before heavy rain splits them.
    - Pick cherry tomatoes as soon as they are fully coloured and come off easily, starting from the top of the truss. They split readily, so pick before rain or heavy watering.
  yield: A vining cherry tomato plant can give a few hundred fruits in a season.
  container: Dwarf cherry tomatoes grow in 5–10 litre pots or hanging baskets, while vining kinds need 20 litres or more.
  toxicity: Ripe cherry tomatoes are safe, but the leaves, stems and green fruit can poison dogs, cats and livestock.
  origin: Cherry tomato comes from western South America.
  planting_method:
    - Raise cherry tomato in trays, plant it out deep when 15–20 cm tall, and stake or cage tall kinds.
    - To grow cherry tomatoes, give each plant full sun and a 20-litre (5-gallon) pot or 60 cm of bed. Most are tall vines needing a 1.8 m stake or cage, while tumbling kinds need none. Water evenly, feed weekly from flowering and pick often.
  lifespan: To keep cherry tomatoes cropping for a long time, choose an indeterminate variety, give it a large pot and tall support, pick often, feed weekly and remove diseased lower leaves. It fruits until frost; root a sucker in late summer to carry on indoors.
  symptoms: Cherry tomato plants doing badly are usually in too small a pot, unevenly watered, hungry or short of sun. Move each to 20 litres (5 gallons), water when the top 3 cm dries and feed weekly. Pick off spotted leaves and check beneath the rest for mites.
  pruning: Cherry tomatoes need less pruning than large kinds. Let vining ones keep three or four stems in a cage, or one on a cane, and leave bush and tumbling kinds alone.
relations:
  is_a: [tomato]
