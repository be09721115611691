name: champak
kind: plant
category: tree
scientific_name: Magnolia champaca
aliases: [sonchafa, champaca, shenbagam]
facts:
  description: Champak (sonchafa) is an evergreen tree grown for its very fragrant golden flowers.
  propagation: The grafting method for sonchafa (champak) is softwood wedge grafting or approach grafting onto champak seedlings about a year old, in warm, humid weather. Take pencil-thick scions from a free-flowering tree, bind with polythene and keep shaded. Grafts flower in one to two years.
  planting_method: To grow sonchafa for flowers, plant grafts 3–5 m apart in well-drained soil with the monsoon. Water regularly, manure twice a year and prune to keep the flowers within reach.
