name: sour cherry
kind: crop
category: fruit
scientific_name: Prunus cerasus
aliases: [tart cherry, morello cherry, montmorency cherry, pie cherry]
facts:
  description: The sour cherry is a small, hardy tree whose sharp fruit is used for pies, jam and juice.
  family: Rosaceae
  hardiness_zone: 4–8
  height: 3–6 m
  time_to_bearing: 3–5 years
  pollination: Most sour cherries are self-fertile, so one tree will fruit.
  pruning: Prune sour cherries after harvest, removing some old wood to bring on new shoots.
  toxicity: Sour cherry flesh is safe, but crushed stones and wilted leaves release cyanide and can poison people, pets and livestock.
  companions: Keep mown grass between rows of sour cherry and the ground by the trunks clear, as clover and broadleaf weeds can harbour X-disease and its leafhoppers.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young sour cherry trees, with the mulch clear of the trunk.
  origin: Sour cherry comes from the region between the Black and Caspian seas.
  uses: Sour cherry is grown for tart fruit used in pies, jam and juice.
  varieties: Well-known kinds of sour cherry include Montmorency, Morello and North Star.
  planting_method: Plant grafted sour cherry in a wide hole with the graft well above the soil, then stake, water and mulch it.
  planting_time: Plant sour cherry in autumn or early spring, when the ground is neither frozen nor waterlogged.
  plant_spacing: 4–6 m
  light: Sour cherry grows best in full sun, though Morello crops in part shade.
  water: Water sour cherry deeply once a week in dry weather for its first two years, and after that in any dry spell while the fruit is swelling.
  soil: Sour cherry grows in most soils that drain well.
  optimal_ph: 6–7
  fertilizer: Feed sour cherry with compost and a balanced fertiliser as growth starts each year, going by a soil test.
  lifespan: Sour cherry is a tree that crops for about 20–30 years.
  pests:
    - The main pests of sour cherry are cherry fruit fly, spotted wing drosophila, aphids and birds.
    - A young Montmorency or other cherry that lost half its leaves to deer usually recovers if the trunk bark is intact. Trim torn twigs, water in dry spells and give no extra fertiliser. Ring it with wire fencing 1.8 m (6 ft) high.
  diseases: The main diseases of sour cherry are cherry leaf spot, brown rot and bacterial canker.
  propagation: Propagate sour cherry by budding or grafting onto a cherry rootstock.
  harvest: Harvest sour cherry when the fruit is fully red and comes away easily.
  storage: Sour cherry keeps for a few days in a fridge and freezes well.
  symptoms: Sour cherries that turn yellow and drop while small were poorly pollinated or frosted, or the tree is stressed by drought, shade or leaf spot. Some drop is normal. Water after flowering, encourage bees, keep the leaves healthy and check fallen fruit for grubs.
  frost_tolerance: Sour cherry is winter hardy when dormant, but a late frost can spoil the flowers or new shoots.
  shade_tolerance: Sour cherry tolerates light shade, though the crop is smaller and later than in full sun.
