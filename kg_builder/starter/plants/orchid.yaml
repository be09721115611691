name: orchid
kind: plant
category: houseplant
aliases: [phalaenopsis, moth orchid, dendrobium, cymbidium, orquídea, 兰花]
facts:
  description:
    - Orchids are a huge family of plants with intricate flowers; most houseplant kinds grow on trees in the wild.
    - On a moth orchid, a new root is silvery with a smooth, round, green tip, while a flower spike is green throughout, with a flattened, mitten-shaped tip. Bright blue orchids are dyed, and rebloom white.
    - Orchids that grow on trees are epiphytes, and include moth orchids, cattleyas, dendrobiums and vandas. Their roots cling to bark and take water from rain, without harming the tree. In a frost-free climate, tie one to a shaded branch and water it until it grips.
    - Silvery-green, worm-like growths from an orchid's stem are aerial roots, and should be left. A flower spike is flatter, with a mitten-shaped tip. A small plant on a spike is a keiki, which can be potted when its roots reach 5–8 cm.
    - An orchid flower has three sepals and three petals, one of which forms a lip where insects land. The male and female parts are fused into a single column.
  family: Orchidaceae
  flowering:
    - Moth orchids flower for two to three months, and a few weeks of cooler nights encourages a new spike.
    - When a moth orchid's flowers fall, it is resting, not dying. Cut a brown spike off at the base, or a green one above a joint. Good light and a few weeks of nights near 16 °C (60 °F) bring a new spike.
    - A moth orchid's flowers usually last two to three months, and a plant that keeps branching or adding spikes can stay in bloom for six months to over a year. Cattleya flowers last two to four weeks. Steady, mild temperatures and no ripening fruit nearby prolong them.
  varieties:
    - Moth orchid (Phalaenopsis) is the easiest indoors; others include Dendrobium, Cymbidium and Cattleya.
    - Vanda orchids have three leaf types. Strap-leaved vandas have flat, V-shaped leaves and want bright, filtered light; terete vandas have pencil-like leaves and need full sun; and semi-terete hybrids fall between the two.
  propagation:
    - Divide clumping orchids, or pot up plantlets once their roots are 5–8 cm long.
    - A baby plant on an orchid's flower spike is a keiki. Leave it until it has two or three leaves and roots 5–8 cm (2–3 in) long, then cut it off and pot it in fine bark or moss.
  optimal_temperature: 18–29 °C for moth orchids
  light: Most orchids like bright, indirect light.
  water: Water potted orchids about weekly and drain them fully, keeping water out of the crown.
  soil: Grow tree-dwelling orchids in coarse bark or moss, never in ordinary soil.
  frost_tolerance: Tropical orchids are killed by frost.
  fertilizer: Feed orchids a weak fertiliser every two to four weeks while growing.
  pruning: After flowering, cut a green moth orchid spike above a node, or a brown one at the base.
  pests: Mealybugs, scale insects and mites attack orchids.
  diseases:
    - Orchids get root rot, crown rot, leaf spots and viruses.
    - For black rot in commercial orchids, cut back to clean tissue, isolate the plant, keep rain off and improve airflow. Drench with metalaxyl-mancozeb, following the label.
  toxicity: Moth orchids are not toxic to dogs or cats.
  transplanting:
    - Repot orchids in fresh bark every one to two years, after flowering.
    - To repot a moth orchid, wait until it has flowered, pull out the old bark and any plug of moss in the centre, and trim dead roots. Set it in soaked orchid bark in a snug, clear pot with holes. Leave aerial roots outside, and never use potting soil.
  origin:
    - Orchids grow wild almost worldwide, and most house orchids come from tropical Asia and America.
    - Wild orchids grow on every continent except Antarctica, and most of the 28,000 or so species live in tropical forests. The Netherlands, Taiwan and Thailand grow the most for sale.
  uses: Orchid is grown for its long-lasting flowers, in pots and for cutting.
  planting_method:
    - Pot most house orchids in coarse bark in a snug pot with plenty of holes, never in ordinary soil.
    - {text: "To grow orchids commercially in India, choose Cymbidium for cool hills above about 1,500 m and Dendrobium for warm, humid lowlands. Pot them in bark, coconut husk or charcoal on benches under half shade and a rain shelter, and feed weakly each week.", conditions: [South Asia]}
    - To care for a moth orchid (Phalaenopsis), keep it in bark in bright, indirect light. Soak it about weekly, when the roots look silvery, and drain it fully, keeping water out of the crown. Feed weakly. Roots growing out of the pot are normal.
  planting_time: Repot an orchid every one to three years, after flowering, as new roots appear.
  lifespan: Orchid is a perennial that can flower each year for a decade or more.
  height: 0.2–1 m for most house orchids
  symptoms:
    - Drooping in orchids is usually root rot from a soggy medium, or else drying out or heat. If roots are brown and soft, trim them, repot in fresh bark or charcoal and water less; if they are firm, water and shade more. Buds droop and fall with sudden temperature changes or thrips.
    - To save a neglected orchid, unpot it, cut off hollow or mushy roots and repot in fresh orchid bark in a small pot with holes. Limp, wrinkled leaves mean too few working roots, from rot or drought. With a firm crown and a few good roots, it recovers over several months.
    - On an orchid leaf, a dry, white or tan patch is sunburn, white fluff is mealybug, and a wet, spreading spot is bacterial rot, which should be cut out at once. The lowest leaf yellowing is normal.
    - Orchid buds that shrivel and drop have been shocked by a move, a draught, dry air or ripening fruit nearby. Leaves falling from a black centre mean crown rot, from water left standing in it, which is usually fatal.
  reproduction: Orchids are pollinated by insects, often one particular species. A pod holds thousands to millions of dust-like seeds, which are dispersed by wind and need a fungus to sprout in the wild.
