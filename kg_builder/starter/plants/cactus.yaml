name: cactus
kind: plant
category: houseplant
aliases: [cacti, 仙人掌]
facts:
  description:
    - Cacti are American succulents that store water in their stems and usually bear spines.
    - Cacti survive in deserts by storing water in thick, waxy stems, having spines instead of leaves, spreading wide, shallow roots, and opening their pores only at night.
    - A cactus makes its food by photosynthesis in its green stem, and opens its pores only at night to save water. The spines are modified leaves that give shade and keep animals away.
  family: Cactaceae
  flowering:
    - Many desert cacti flower in spring or summer after a cool, dry winter rest.
    - To get a cactus to flower, give it full sun and some tomato feed in summer, then a cool, dry winter rest at about 5–12 °C (40–55 °F). Straw-like flowers on shop cacti are often glued on.
  propagation:
    - Grow cacti from seed, offsets or cuttings left to dry for about a week.
    - A piece broken off a cactus can be rooted. Trim it cleanly, leave it in dry shade for one to three weeks until the cut is hard, then stand it in dry, gritty mix. Start watering lightly after a few more weeks.
  optimal_ph: 5.5–7
  optimal_temperature: 18–32 °C in growth
  light: Desert cacti need the sunniest spot, while forest cacti such as Christmas cactus like indirect light.
  water: Water desert cacti only when the soil is fully dry, about every two to four weeks in summer and hardly at all in winter.
  soil: Cacti need a gritty, fast-draining mix.
  frost_tolerance: Most cacti should be kept frost-free, though some prickly pears are very hardy.
  fertilizer: Feed cacti a weak, low-nitrogen fertiliser a few times in summer.
  pests: Mealybugs, scale insects and spider mites attack cacti.
  diseases: Root and stem rot from overwatering is the main cactus disease.
  transplanting:
    - Repot cacti every two to four years in spring, and wait a week before watering.
    - To repot a cactus, hold it with folded newspaper or tongs, shake off the old soil and set it in dry, gritty mix in a pot only slightly wider. Wait a week before watering. Do it every three or four years, in spring.
  origin:
    - Cactus comes from the Americas.
    - Cacti are native to the Americas, from Canada to Patagonia, and Mexico has the most species. Their usual habitat is desert and dry scrub, but some live on rainforest trees.
  varieties: Well-known kinds of cactus include prickly pear, barrel, pincushion, saguaro and Christmas cactus.
  toxicity: Most house cacti are not poisonous, but their spines injure people and pets, and look-alike euphorbias have a caustic milky sap.
  planting_method:
    - Plant cactus in gritty mix in a snug pot with drainage holes, and wait about a week before watering.
    - To care for a cactus, give it the sunniest window, gritty mix and a pot with a hole. Water thoroughly when the soil is quite dry, every two to four weeks in summer, and hardly at all in winter. Offsets and pads root if dried for a week before planting.
  symptoms:
    - A cactus that is soft, brown or black is rotting from too much water. Cut off the firm top until no discolouration shows, dry it for one or two weeks and root it in dry, gritty mix. Hard, tan, bark-like skin at the base is normal corking.
    - Thin, pale, stretched growth on a cactus means too little light, and wrinkling means thirst or dead roots. White fluff that smears is mealybug, and small discs that scrape off are scale; remove both with rubbing alcohol on a brush.
    - A moon cactus is a coloured top grafted onto a green stem, and usually lives only a few years. Give it bright, indirect light and little water. If the top dies, cut it off and the base will grow on.
  pruning: To shorten a tall or damaged cactus, cut it with a clean knife in warm weather, holding it with folded newspaper. The stump branches below the cut, and the top roots in dry grit after drying for one to three weeks.
  drought_tolerance: Cactus is drought tolerant, and is harmed more by too much water than by too little.
  reproduction: Cacti reproduce by seed, after bees, moths, birds or bats pollinate the flowers, and animals that eat the fruit disperse the seeds. Many also spread by offsets or fallen pads that take root.
  lifespan: Cacti live from about ten years to over a century, by species. A giant saguaro can live 150–200 years, and grows its first arm at about 50–75 or later.
relations:
  is_a: [succulent]
