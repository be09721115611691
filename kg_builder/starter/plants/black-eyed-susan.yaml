name: black-eyed susan
kind: plant
category: flower
scientific_name: Rudbeckia hirta
aliases: [rudbeckia, black eyed susan, gloriosa daisy]
facts:
  description: Black-eyed Susan is a short-lived North American plant with dark-centred golden daisies.
  family: Asteraceae
  flowering: Black-eyed Susans flower from summer to autumn.
  propagation: Black-eyed Susans grow easily from barely covered seed and self-sow freely.
  planting_time: Plant black-eyed Susans in spring or early autumn.
  germination_time: 7–21 days
  plant_spacing: 30–60 cm
  optimal_ph: 6–7
  hardiness_zone: 3–8
  height: 0.3–1 m
  light: Black-eyed Susans like full sun.
  water: Established black-eyed Susans need water only in dry spells.
  soil: Black-eyed Susans grow in most drained soils.
  pruning: Deadhead black-eyed Susans for more flowers.
  pests: Slugs and aphids attack black-eyed Susans.
  diseases: Black-eyed Susans get leaf spots and mildews.
  origin: Black-eyed Susan comes from North America.
  uses: Black-eyed Susan is grown for yellow flowers from summer into autumn.
  varieties: Well-known kinds of black-eyed Susan include Goldsturm, Indian Summer and Cherry Brandy.
  planting_method:
    - Plant black-eyed Susan in soil loosened with compost, with the crown at soil level, and water it in.
    - To grow black-eyed Susans, give them full sun and ordinary soil, about 45 cm (18 in) apart, and deadhead for more flowers. Divide perennial kinds every three or four years, and let short-lived ones seed.
  fertilizer: Black-eyed Susan needs little feeding, and a thin layer of compost in spring is enough.
  lifespan:
    - Black-eyed Susan is an annual, biennial or perennial, depending on the kind.
    - Raking a bed does not kill perennial black-eyed Susans, which regrow from their roots. Short-lived kinds return from fallen seed, and some usually remains in the soil. Wait until late spring before replanting.
  symptoms: Black or purple-brown spots on black-eyed Susan leaves are leaf spot; thin the clump, water at the base and clear old foliage. Chewed new growth with no pest in sight is usually slugs, earwigs or rabbits feeding at night.
  frost_tolerance: Black-eyed susan is frost hardy once established.
