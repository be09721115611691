name: rose
kind: plant
category: shrub
scientific_name: Rosa
aliases: [rose bush, rosebush, gulab, गुलाब, rosal, 玫瑰, 月季, miniature rose, knock out rose, climbing rose]
facts:
  description: Roses are prickly shrubs and climbers grown for their showy, often fragrant flowers.
  family: Rosaceae
  flowering:
    - Most modern roses flower in flushes from late spring to autumn, while many old roses and ramblers flower once.
    - A rose that will not flower is often too shaded, overfed with nitrogen or overtaken by rootstock suckers.
  origin: Wild roses grow across the northern hemisphere, with most species in Asia.
  uses: Roses are grown for gardens, cut flowers, perfume, rose water and hips.
  varieties: The main kinds of rose are hybrid tea, floribunda, shrub, climbing, rambling, ground-cover and miniature.
  planting_method:
    - Soak a bare-root rose, plant it in a wide hole with compost and set the graft at soil level, or 5 cm below in cold areas.
    - {text: "To grow roses for loose flowers in India, plant rooted cuttings of Edward, Andhra Red or a button rose at 2 × 1 m with the monsoon. Water weekly, prune yearly and manure after pruning. Pick at dawn; bushes crop well from the second year.", conditions: [South Asia]}
  propagation:
    - Root roses from pencil-thick cuttings 15–25 cm long in late summer or autumn, or bud them onto a rootstock.
    - {text: "The time for budding roses is December–February in the north Indian plains, October–January in the east, spring in the hills, and almost all year in mild places such as Bengaluru and Pune. T-bud onto pencil-thick rootstock when its bark lifts easily; the bud takes in three to four weeks.", conditions: [South Asia]}
  planting_time: Plant roses in autumn or early spring, or just after the monsoon in the tropics.
  plant_spacing: 60–120 cm for bush roses
  optimal_ph: 6–7
  optimal_temperature: 15–27 °C
  hardiness_zone: 5–9 for most kinds
  height: 0.5–2 m for bushes, and 3–6 m for climbers
  spread: 0.5–1.5 m for bushes
  longevity: 10–35 years or more
  light: Roses need at least six hours of sun a day.
  water: Water roses deeply at the base once or twice a week in dry weather.
  soil: Roses like rich, well-drained loam or clay loam.
  frost_tolerance: Most dormant roses stand hard frost, but mound soil over the base of hybrid teas where winters fall below about -12 °C.
  fertilizer: Feed roses in spring and again after the first flush, stopping six to eight weeks before frost.
  pruning:
    - Prune roses as the buds swell in late winter, removing dead and crossing stems and cutting the rest by a third to a half above an outward bud.
    - Prune once-flowering roses after they bloom, and pull off suckers from below the graft.
    - Deadhead roses by cutting back to a strong leaf.
    - {text: "In north India, prune roses in the first half of October; in the south, in October–November and, around Bengaluru, again in June. Coat the cuts with copper paste, then manure and water. Flowers follow in 45–60 days.", conditions: [South Asia]}
  harvest: Cut roses in the early morning, as the buds begin to open.
  pests: Rose pests include aphids, sawfly larvae, thrips, spider mites and Japanese beetles.
  diseases:
    - The main rose diseases are black spot, powdery mildew, rust, dieback and rose rosette.
    - For root rot in rose, stop overwatering, improve drainage and remove dead bushes with their roots. Drench the remaining plants with carbendazim or metalaxyl-mancozeb, and later add Trichoderma with compost, following the label. Check for termites and white grubs too.
  toxicity: Roses are not toxic to people, dogs or cats, though the prickles can injure.
  container: Grow roses in pots at least 40 cm deep; miniature roses sold as houseplants do better outdoors.
  transplanting: Move a rose while dormant, cutting it back by half and keeping a large root ball.
