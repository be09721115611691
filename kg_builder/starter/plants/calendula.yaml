name: calendula
kind: plant
category: flower
scientific_name: Calendula officinalis
aliases: [pot marigold]
facts:
  description: Calendula is a cool-season annual with orange or yellow daisy flowers.
  family: Asteraceae
  sowing_depth: 0.5–1.5 cm
  plant_spacing: 20–30 cm
  height: 0.3–0.6 m
  planting_time: Sow calendula in early spring, or in autumn where winters are mild.
  light: Calendula likes full sun.
  toxicity: Calendula petals are edible, and the plant is not toxic to dogs or cats.
  origin: Calendula comes from southern Europe.
  uses: Calendula is grown for its edible orange petals, for skin creams and for bedding.
  varieties: Well-known kinds of calendula include Pacific Beauty, Indian Prince and Resina.
  planting_method: Sow calendula about 1 cm deep where it is to flower, and thin the seedlings.
  water: Water calendula whenever the top few centimetres of soil are dry, without leaving it waterlogged.
  soil: Calendula grows in most soils that drain well.
  optimal_ph: 6–7
  frost_tolerance: Calendula stands light frost and fades in summer heat.
  fertilizer: Calendula needs little feeding, and a thin layer of compost in spring is enough.
  lifespan: Calendula is an annual.
  pests: The main pests of calendula are aphids and slugs.
  diseases: The main diseases of calendula are powdery mildew and leaf smut.
  propagation: Propagate calendula from seed.
  pruning: Deadhead calendula often to keep it flowering.
  flowering: Small extra buds growing out of a calendula flower are a harmless oddity called hen and chickens, or proliferation. Deadhead calendulas regularly to keep them flowering.
  symptoms: Calendula gets leggy, mildewed and stops flowering in summer heat. Cut it back by half and water it for an autumn flush, or resow. Sticky leaves are natural, but check the buds for aphids.
