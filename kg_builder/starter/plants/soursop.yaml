name: soursop
kind: crop
category: fruit
scientific_name: Annona muricata
aliases: [graviola, guanábana]
facts:
  description: Soursop is a small tropical tree with large, spiny, sweet-sour fruit.
  family: Annonaceae
  plant_spacing: 4–6 m
  time_to_bearing: 3–5 years
  frost_tolerance: Soursop is killed by frost.
  toxicity: Soursop pulp is edible, but the seeds are poisonous, and heavy use of the fruit or leaf tea is linked to nerve damage.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young soursop trees, with the mulch clear of the trunk.
  origin: Soursop comes from tropical America.
  uses:
    - Soursop is grown for its tangy pulp, used in drinks and desserts.
    - Soursop (graviola) pulp supplies vitamin C and fibre. There is no good evidence that it cures cancer, and the seeds and heavy use of leaf tea can harm the nerves.
  planting_method: Plant soursop in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
  planting_time: Plant soursop at the start of the rainy season.
  light: Soursop needs full sun.
  water: Water soursop deeply once a week in dry weather for its first two years, and after that in any dry spell while the fruit is swelling.
  soil: Soursop grows in most soils that drain well.
  fertilizer: Give soursop well-rotted manure each year, and split a balanced fertiliser between the start and end of the rains, going by a soil test.
  height: 5–9 m
  pests: The main pests of soursop are mealybugs, scale insects and fruit borers.
  diseases: The main diseases of soursop are anthracnose and root rot.
  propagation: Propagate soursop from seed or by grafting.
  harvest: Harvest soursop when the fruit is yellowish green and still firm.
  storage: Soursop keeps for only two or three days once ripe.
  pollination: Soursop is pollinated by small beetles, and sets more fruit if pollinated by hand.
