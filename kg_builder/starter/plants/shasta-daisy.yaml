name: shasta daisy
kind: plant
category: flower
scientific_name: Leucanthemum × superbum
aliases: [daisies]
facts:
  description: The Shasta daisy is a clump-forming perennial with large, white, yellow-eyed flowers in summer.
  family: Asteraceae
  hardiness_zone: 5–9
  height: 0.3–1 m
  light: Shasta daisies need full sun.
  propagation: Divide Shasta daisies every two or three years, in spring or early autumn.
  origin: Shasta daisy comes from California, where it was bred from European and Japanese daisies.
  uses: Shasta daisy is grown for white summer flowers, in borders and for cutting.
  varieties: Well-known kinds of Shasta daisy include Becky, Alaska and Snowcap.
  planting_method:
    - Plant Shasta daisy in soil loosened with compost, with the crown at soil level, and water it in.
    - To grow Shasta daisies, plant them in full sun and well-drained soil, water weekly in dry weather and deadhead. Divide them every two or three years, and support tall kinds.
  planting_time: Plant Shasta daisy in spring or early autumn.
  plant_spacing: 30–60 cm
  water: Water Shasta daisy whenever the top few centimetres of soil are dry, without leaving it waterlogged.
  soil: Shasta daisy grows in most soils that drain well.
  fertilizer: Shasta daisy needs little feeding, and a thin layer of compost in spring is enough.
  lifespan: Shasta daisy is a short-lived perennial that lasts longer if divided every two or three years.
  pests: The main pests of Shasta daisy are aphids, slugs and earwigs.
  diseases: The main diseases of Shasta daisy are leaf spot and crown rot.
  pruning: Prune Shasta daisy by deadheading through summer, and cut it back after flowering.
  symptoms: Daisy flowers turn brown naturally as they age, so cut them off above a bud to get more. Brown or wilting leaves mean dry roots, common just after planting, or soggy soil. Give full sun and a deep watering when the soil is dry.
