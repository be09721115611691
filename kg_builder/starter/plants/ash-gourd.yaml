name: ash gourd
kind: crop
category: vegetable
scientific_name: Benincasa hispida
aliases: [wax gourd, winter melon, petha, 冬瓜]
facts:
  description: Ash gourd is a large trailing vine whose big fruit gets a white, waxy coat when ripe.
  time_to_harvest: 90–150 days
  storage: Whole ripe ash gourds keep for several months in a cool, dry place.
relations:
  is_a: [cucurbit]
