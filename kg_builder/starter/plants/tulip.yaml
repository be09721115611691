name: tulip
kind: plant
category: flower
scientific_name: Tulipa
aliases: [tulipán, 郁金香]
facts:
  description:
    - Tulips are spring bulbs with cup-shaped flowers in almost every colour.
    - A tulip flower has six coloured tepals (three petals and three look-alike sepals), six stamens and one pistil. The flowers open in warmth and close at night and in cold.
  family: Liliaceae
  flowering:
    - Tulips flower from early to late spring, each bloom lasting one to two weeks.
    - Tulips that make leaves but no flowers have usually split into small bulbs, as most hybrids do after a year or two. Shade, shallow planting, mild winters and cutting the leaves early make it worse. Feed them and let the foliage ripen, or plant fresh bulbs each autumn.
    - Tulip flowers last only one or two weeks, less in a warm room, then droop and drop their petals naturally. Many varieties also change colour as they age. Remove the head, water until the leaves yellow, and plant potted bulbs outside.
  origin:
    - Tulips come mainly from Central Asia and Turkey.
    - Most of the world's tulip bulbs are grown in the Netherlands.
    - In the United States, Washington is the state best known for tulips, grown in the Skagit Valley, and Michigan is known for the tulip festival in the town of Holland. The name comes from a Turkish word for turban.
  planting_method:
    - Plant tulip bulbs pointed end up, in groups; in mild climates chill them for 10–14 weeks first.
    - To grow tulips, plant the bulbs in late autumn, pointed end up, 15–20 cm (6–8 in) deep, in sun and well-drained soil. Protect them from squirrels and deer. After flowering, deadhead and let the leaves yellow. Darwin hybrid and species tulips come back best.
  propagation: Tulips are increased from offsets taken when the bulbs are lifted in summer.
  planting_time: Plant tulips in mid to late autumn, once the soil has cooled.
  sowing_depth: 15–20 cm
  plant_spacing: 10–15 cm
  optimal_ph: 6–7
  hardiness_zone: 3–8
  height: 15–70 cm
  light: Tulips need full sun.
  water: Water tulips in dry spring weather and keep them dry in summer.
  soil: Tulips need well-drained soil, as the bulbs rot in wet ground.
  frost_tolerance: Tulips are fully hardy and their shoots stand spring frost.
  fertilizer: Feed tulips with a bulb fertiliser as the shoots appear.
  pruning: Snap off faded tulip flowers, but leave the leaves until they turn yellow.
  storage:
    - Lift tulips once the leaves yellow, and keep the bulbs dry and airy until autumn.
    - To store tulip bulbs, lift them when the leaves have yellowed, dry them and keep the largest in a mesh or paper bag somewhere airy and dark. Replant in late autumn.
  pests:
    - Deer, squirrels, voles, slugs and aphids attack tulips.
    - To protect tulips from squirrels and voles, plant them 20 cm (8 in) deep, in wire cages or under mesh, and clear away the papery skins. Deer and rabbits eat the buds, so use netting or repellent from the time that the shoots appear.
  diseases: Tulips get tulip fire, bulb rots and viruses.
  toxicity: Tulips, especially the bulbs, are poisonous to people, dogs, cats and horses.
  lifespan: Tulips are perennial, but many hybrids dwindle after a year or two; species and Darwin hybrids return best.
  container:
    - Plant tulips close together in a deep, drained pot and leave it somewhere cold over winter.
    - To grow tulips in pots, plant them close together in autumn and keep the pot cold but not frozen solid, as in an unheated garage, for 12–16 weeks. Tulips bought in flower rarely rebloom in the pot, so plant them out or compost them.
  transplanting: Move tulips after their leaves have died down.
  uses: Tulip is grown for spring flowers in beds and pots, and for cutting.
  varieties: Well-known kinds of tulip include Darwin Hybrid, Triumph, parrot, lily-flowered and species tulips.
  symptoms:
    - Tulips with twisted, scorched leaves and spotted flowers have tulip fire; destroy them and plant no tulips there for three years. Heads bitten off mean deer, rabbits or squirrels, and brown tips are usually frost. Yellowing after flowering is normal.
    - Tulips that flower on very short stems had too little winter cold or a sudden warm spell. In mild climates, chill the bulbs in a fridge, away from fruit, for 8–12 weeks before planting.
    - Tulips often open pale or greenish and colour up over several days. Flowers that stay washed out come from shade, a warm spring or ageing bulbs. Streaked petals with mottled leaves mean a virus, and those bulbs should be dug out.
  companions: You can plant annuals between and over tulips without lifting the bulbs. Choose shallow-rooted ones that need little water, such as zinnias, marigolds, cosmos or alyssum, as tulips like a dry summer. Daylilies and catmint hide the dying leaves too.
  harvest: A cut or broken tulip will open in a vase of cool water if the bud is already showing colour; a tight green bud will not. The bulb makes no second flower that year.
  reproduction: "Tulips reproduce in two ways: by daughter bulbs, which are clones and flower in one to three years, and by seed after insect pollination, which takes five to seven years to flower."
  temperature: Tulips need a climate with cold winters, mild springs and dry summers, like their wild habitat in the mountains of Central Asia. The bulbs need about 12–16 weeks below 9 °C to flower.
