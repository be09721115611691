name: pawpaw
kind: crop
category: fruit
scientific_name: Asimina triloba
aliases: [american pawpaw]
facts:
  description: The American pawpaw is a small, hardy tree with custard-like fruit; in some countries the same name means papaya.
  family: Annonaceae
  hardiness_zone: 5–8
  time_to_bearing: 4–8 years
  light: Young pawpaws need shade, and older trees fruit best in sun.
  pollination:
    - Pawpaws need a second, unrelated tree to set fruit.
    - American pawpaws need a second, genetically different tree to fruit, and their fly pollinators are unreliable. Brush pollen from mature maroon flowers on to the other tree's younger ones.
  toxicity: Ripe pawpaw pulp is edible, but the seeds and skin are not.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young pawpaw trees, with the mulch clear of the trunk.
  origin: Pawpaw comes from eastern North America.
  uses: Pawpaw is grown for its custard-like fruit.
  varieties: Well-known kinds of pawpaw include Shenandoah, Susquehanna, Sunflower and Overleese.
  planting_method: Plant pawpaw as a young potted tree without breaking the taproot, and shade it for the first year or two.
  planting_time: Plant pawpaw in spring.
  plant_spacing: 2.5–4 m
  water: Water pawpaw deeply once a week in dry weather for its first two years, and after that in any dry spell while the fruit is swelling.
  soil: Pawpaw grows best in moist but well-drained soil rich in organic matter.
  optimal_ph: 5.5–7
  fertilizer: Feed pawpaw with compost and a balanced fertiliser as growth starts each year, going by a soil test.
  height: 4–9 m
  lifespan: Pawpaw is a perennial tree that renews itself from suckers.
  propagation: Propagate pawpaw from chilled seed that has never dried out, or by grafting.
  pruning: Prune pawpaw lightly in late winter, and remove unwanted suckers.
  harvest: Harvest pawpaw when the fruit is fragrant and gives slightly.
  storage: Pawpaw keeps for two or three days when ripe, or one to three weeks in a fridge.
  container: Pawpaw seedlings can stay in pots for two or three years if the pots are at least 35 cm (14 in) deep for the taproot. Give them part shade and protect the pots from hard freezing. Plant out in spring without breaking the root ball.
  reproduction: The American pawpaw's maroon flowers are pollinated by flies and beetles. Raccoons, foxes and opossums disperse the seeds, and the trees form thickets from root suckers.
  frost_tolerance: The American pawpaw is winter hardy when dormant, but a late frost can spoil the flowers or new shoots. Papaya, also called pawpaw, is killed by frost.
  shade_tolerance: The American pawpaw tolerates light shade, though the crop is smaller than in full sun. Papaya, also called pawpaw, needs full sun.
