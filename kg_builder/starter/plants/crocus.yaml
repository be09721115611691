name: crocus
kind: plant
category: flower
scientific_name: Crocus
aliases: [spring crocus, dutch crocus]
facts:
  description:
    - Crocuses are small plants grown from corms, with purple, yellow or white goblet flowers.
    - A crocus grows from a corm and has grass-like leaves and an upright, six-petalled goblet flower. A violet is a leafy perennial with heart-shaped leaves and small, five-petalled, nodding flowers.
  family: Iridaceae
  flowering: Most crocuses flower in late winter or early spring.
  propagation: Divide crocus clumps after the leaves die down.
  planting_time: Plant spring crocuses in autumn.
  sowing_depth: 8–10 cm
  plant_spacing: 5–10 cm
  optimal_ph: 6–7.5
  hardiness_zone: 3–8
  height: 8–15 cm
  light: Crocuses open best in full sun.
  water: Rain is usually enough for crocuses, which like a dry summer.
  soil: Crocuses need well-drained soil.
  pruning: Leave crocus leaves uncut for six weeks after flowering.
  pests:
    - Squirrels, mice and voles eat crocus corms.
    - Crocuses that vanish have usually been dug up by squirrels or mice. Plant the corms 8–10 cm (3–4 in) deep under wire mesh, or grow Crocus tommasinianus, which is eaten less. In lawns, delay mowing until the leaves yellow.
  toxicity: Spring crocuses can upset pets' stomachs, and the unrelated autumn crocus (Colchicum) is deadly to people and animals.
  origin: Crocus comes from southern Europe, North Africa and western and Central Asia.
  uses: Crocus is grown for early spring or autumn flowers in lawns, borders and pots.
  varieties: Well-known kinds of crocus include the large Dutch crocuses, snow crocus and Crocus tommasinianus.
  planting_method: Plant crocus corms pointed end up, in groups, in well-drained soil.
  fertilizer: Crocus needs little feeding, and a thin layer of compost in spring is enough.
  lifespan: Crocus is a perennial that returns from its corms each year.
  diseases: Crocus corms rot in soil that stays wet.
  symptoms: Crocuses that vanish have usually been dug up by squirrels or eaten by voles, and shredded flowers are the work of birds. Plant under wire mesh. Leaves without flowers follow mowing too early the year before.
  frost_tolerance: Crocus is frost hardy once established.
  reproduction: Crocuses reproduce by corms, each of which makes one or more new ones every year, and by seed after early bees pollinate the flowers.
