name: clematis
kind: plant
category: climber
scientific_name: Clematis
facts:
  description: Clematis are climbers with showy flowers that cling by their leaf stalks.
  family: Ranunculaceae
  flowering:
    - Clematis flower in spring, summer or autumn, depending on the kind.
    - A clematis that does not flower is young, too shaded or was pruned at the wrong time, as early kinds bloom on last year's stems. Leave it unpruned for a year and give a rose or tomato feed. Bare stems look dead in winter, but sprout in spring.
  planting_method:
    - Plant large-flowered clematis 5–8 cm deeper than in the pot, beside a thin support.
    - To grow clematis, plant large-flowered kinds 5–8 cm (2–3 in) deeper than in the pot, with the top in sun and the roots mulched. Leave the nursery cane in at first, and fan and tie the stems to thin wires or mesh. In a container, allow one plant to a pot at least 45 cm (18 in) wide and deep.
  propagation: Clematis is grown from layers or early-summer cuttings.
  planting_time: Plant clematis in spring or early autumn.
  plant_spacing: 0.6–1.2 m
  optimal_ph: 6.5–7.5
  hardiness_zone: 4–9
  height: 2–9 m
  light: Clematis likes sun on its top and shade on its roots.
  water: Water clematis deeply each week in dry weather.
  soil: Clematis likes rich, moist, well-drained soil.
  fertilizer: Feed clematis a high-potash fertiliser in spring.
  pruning:
    - Prune spring clematis after flowering, trim early-summer kinds lightly in late winter, and cut late kinds to 30 cm in late winter.
    - Prune clematis by flowering time. Tidy spring-flowering kinds after they bloom; trim early large-flowered hybrids lightly in late winter; and cut those that flower from midsummer down to about 30 cm (1 ft) in late winter.
  pests: Slugs, earwigs and aphids attack clematis.
  diseases: Clematis wilt and powdery mildew are the main diseases.
  toxicity: Clematis irritates the mouth and stomach of people and pets.
  origin: The garden clematis come mainly from China, Japan and Europe.
  uses: Clematis is grown on walls, trellises and arches for its flowers.
  varieties: Well-known kinds of clematis include Jackmanii, Nelly Moser, The President and the montana and viticella groups.
  lifespan: Clematis is a perennial climber that can live for decades.
  symptoms:
    - A clematis that suddenly wilts and blackens has clematis wilt or a snapped stem. Cut the affected stems back to healthy growth, even to the ground, and keep it watered. The roots usually survive and send up new shoots, sometimes the next spring.
    - Brown lower leaves on a clematis in summer are common and come from heat and dry roots; yellow leaves suggest hunger or wet soil, and a white film is mildew. Holes in leaves and petals are from slugs and earwigs. Water deeply, mulch and feed in spring.
