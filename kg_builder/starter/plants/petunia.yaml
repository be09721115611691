name: petunia
kind: plant
category: flower
scientific_name: Petunia
aliases: [wave petunia, surfinia]
facts:
  description: Petunias are tender South American plants with trumpet flowers, grown as annuals.
  family: Solanaceae
  flowering: Petunias flower from late spring until frost.
  planting_method:
    - Sow petunia seed on the surface indoors, 10–12 weeks before the last frost, as it needs light.
    - To grow petunias, buy plants or sow on the surface indoors 10–12 weeks before the last frost, then plant in full sun about 30 cm (12 in) apart. Feed often, as they are hungry.
  planting_time: Plant petunias out after the last frost.
  germination_time: 7–14 days
  plant_spacing: 20–40 cm
  optimal_ph: 5.5–6.5
  optimal_temperature: 16–27 °C
  height: 15–40 cm
  light: Petunias need at least six hours of sun.
  water: Water petunias when the topsoil dries, which can be daily in baskets.
  soil: Petunias need light, well-drained soil.
  fertilizer: Feed potted petunias every week or two.
  pruning:
    - Deadhead petunias, and cut leggy plants back by half in midsummer.
    - To keep petunias full and flowering, pinch off each dead bloom with the seed pod behind it, and shorten a few of the longest stems every week or two. Sticky leaves are natural. Yellow leaves usually mean hunger or soggy soil.
  pests:
    - Aphids, budworms and slugs attack petunias.
    - Petunias, geraniums and snapdragons with holes in their buds, no flowers and tiny black droppings have budworm caterpillars. Pick off damaged buds and the caterpillars at dusk, or use spinosad or Bt early, following the label.
  diseases: Petunias get grey mould, root rot and viruses.
  toxicity: Petunias are not toxic to dogs or cats.
  origin: Petunia comes from South America.
  uses: Petunia is grown for summer colour in beds, pots and hanging baskets.
  varieties:
    - Well-known kinds of petunia include grandiflora, multiflora and the trailing Wave and Surfinia types.
    - Petunia integrifolia, the wild violet petunia, is a sprawling South American species with masses of small magenta, dark-throated flowers, and a parent of garden petunias. It likes sun and drained soil, stands heat and needs no deadheading.
  lifespan: Petunia is a tender perennial that is usually grown as an annual.
  propagation: Propagate petunia from seed sown on the surface, or from cuttings.
  symptoms: Petunias go limp and their flowers turn to mush after days of rain. Pick off the spoilt blooms, let the pot drain and dry, and they recover in a week or two of sun. Cut leggy plants back by half in midsummer, and feed weekly.
  reproduction: Petunias reproduce by dust-fine seeds, formed in small capsules after moths or bees pollinate the flowers. Petunias belong to the nightshade family and are close relatives of tobacco.
