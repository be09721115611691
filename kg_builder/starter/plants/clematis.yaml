name: clematis
kind: plant
category: climber
scientific_name: Clematis
facts:
  description: Clematis are climbers with showy flowers that cling by their leaf stalks.
  family: Ranunculaceae
  flowering: Clematis flower in spring, summer or autumn, depending on the kind.
  planting_method: Plant large-flowered clematis 5–8 cm deeper than in the pot, beside a thin support.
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
  pruning: Prune spring clematis after flowering, trim early-summer kinds lightly in late winter, and cut late kinds to 30 cm in late winter.
  pests: Slugs, earwigs and aphids attack clematis.
  diseases: Clematis wilt and powdery mildew are the main diseases.
  toxicity: Clematis irritates the mouth and stomach of people and pets.
  origin: The garden clematis come mainly from China, Japan and Europe.
  uses: Clematis is grown on walls, trellises and arches for its flowers.
  varieties: Well-known kinds of clematis include Jackmanii, Nelly Moser, The President and the montana and viticella groups.
  lifespan: Clematis is a perennial climber that can live for decades.
