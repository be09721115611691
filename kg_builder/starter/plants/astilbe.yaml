name: astilbe
kind: plant
category: flower
scientific_name: Astilbe
facts:
  description: Astilbes are perennials with ferny leaves and feathery summer plumes.
  family: Saxifragaceae
  hardiness_zone: 4–8
  height: 0.3–1.2 m
  light: Astilbes like partial shade.
  water: Astilbes need constantly moist soil and scorch when dry.
  propagation: Divide astilbes every three or four years in early spring.
  origin: Astilbe comes from East Asia and North America.
  uses: Astilbe is grown for its feathery flowers in damp shade.
  varieties: Well-known kinds of astilbe include Fanal, Deutschland, Visions and Bridal Veil.
  planting_method: Plant astilbe in soil loosened with compost, with the crown at soil level, and water it in.
  planting_time: Plant astilbe in spring or early autumn.
  plant_spacing: 30–60 cm
  soil: Astilbe grows best in moist but well-drained soil rich in organic matter.
  fertilizer: Feed astilbe once in spring with compost or a light dressing of balanced fertiliser.
  lifespan: Astilbe is a perennial.
  pests: The main pests of astilbe are vine weevil and Japanese beetles.
  diseases: The main diseases of astilbe are powdery mildew and root rot.
  pruning: Prune astilbe to the ground in late winter, as deadheading brings no more flowers.
  symptoms: Brown, crisp astilbe leaves mean that the soil dried out or the sun is too strong. Cut them off, soak and mulch the plant, or move it to damp shade. The roots usually survive.
  frost_tolerance: Astilbe is frost hardy once established.
  drought_tolerance: Astilbe is sensitive to drought, so keep its soil moist in dry weather.
  shade_tolerance: Astilbe tolerates shade, and suits a spot that gets only a few hours of sun.
