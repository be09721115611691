name: jamun
kind: crop
category: fruit
scientific_name: Syzygium cumini
aliases: [java plum, jambolan, जामुन]
facts:
  description:
    - Jamun is a large evergreen tree of South Asia with purple, astringent fruit that ripens at the start of the monsoon.
    - A jamun (Java plum) is an oval berry with one seed, borne in clusters. The fruit stains the tongue purple because it is rich in anthocyanin pigments.
  family: Myrtaceae
  plant_spacing: 8–10 m
  time_to_bearing: 8–10 years for seedlings, and sooner for grafts
  soil: Jamun likes deep loam and stands some waterlogging.
  storage: Jamun fruit keeps for only two or three days without cooling.
  companions: Low crops such as cowpea, other pulses or vegetables can be grown between young jamun trees until the canopy closes.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young jamun trees, with the mulch clear of the trunk.
  origin: Jamun comes from South and South-East Asia.
  uses: Jamun is grown for its purple fruit, and as a shade and windbreak tree.
  planting_method:
    - Plant jamun in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
    - {text: "To grow jamun in India, plant grafts of Goma Priyanka, Konkan Bahadoli or a good local tree 8–10 m apart with the monsoon. It stands wet and slightly salty soil. Grafts bear in about five years, ripening in June–July.", conditions: [South Asia]}
  planting_time: Plant jamun at the start of the rainy season.
  light: Jamun needs full sun.
  water: Water jamun deeply once a week in dry weather for its first two years, and after that in long droughts.
  fertilizer: Give jamun well-rotted manure each year, and split a balanced fertiliser between the start and end of the rains, going by a soil test.
  height: 10–30 m
  lifespan: Jamun is an evergreen tree that can live for over a century.
  pests:
    - The main pests of jamun are fruit flies, leaf-eating caterpillars and birds.
    - For leaf-eating caterpillars and fruit fly in jamun, collect webbed leaves and fallen fruit, dig the basin and hang methyl eugenol traps. Spray neem on young trees, following the label.
  diseases: The main diseases of jamun are anthracnose and leaf spot.
  toxicity: Ripe jamun fruit is safe to eat.
  propagation: Propagate jamun from fresh seed, or by grafting or budding.
  pruning: Prune jamun only to remove dead and crossing branches.
  harvest: Harvest jamun every day or two as the fruit turns deep purple, as it does not ripen after picking.
  pollination: Jamun is pollinated by bees and other insects.
  symptoms: Flower and fruit drop in jamun is heavy by nature, with only about one flower in eight maturing. Irrigate after fruit set, mulch and keep bees nearby.
  reproduction: Jamun seeds are dispersed by birds, fruit bats and monkeys that eat the fruit. The seeds sprout quickly when fresh but soon die if they dry out.
