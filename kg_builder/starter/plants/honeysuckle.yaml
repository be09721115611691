name: honeysuckle
kind: plant
category: climber
scientific_name: Lonicera
aliases: [madreselva]
facts:
  description: Honeysuckles are twining climbers and shrubs with tubular, often scented flowers.
  family: Caprifoliaceae
  flowering: Most climbing honeysuckles flower from late spring through summer.
  varieties: Japanese and Amur honeysuckles are invasive in North America, where coral honeysuckle is a native choice.
  propagation: Honeysuckle is grown from summer cuttings or layers.
  planting_time: Plant honeysuckle in spring or autumn.
  optimal_ph: 6–7.5
  hardiness_zone: 4–9
  height: 2–8 m
  light: Honeysuckle likes sun or partial shade, with cool roots.
  water: Water honeysuckle in dry spells to limit mildew.
  soil: Honeysuckle likes moist, well-drained soil.
  pruning:
    - Prune early honeysuckles after flowering and late ones in early spring.
    - Prune climbing honeysuckle by a third after flowering, or in early spring for late-flowering kinds. A tangled one with a bare base can be cut to 60 cm (2 ft) in late winter and will regrow.
    - To revive an old honeysuckle with few leaves and flowers, cut a climber back to about 60 cm (2 ft) in late winter, or remove a third of a shrub's oldest stems each year. Mulch, feed and water, and cut back anything shading it. Flowers return in a year or two.
  pests: Aphids are the main honeysuckle pest.
  diseases: Powdery mildew is the main honeysuckle disease.
  toxicity: The berries of ornamental honeysuckles can cause stomach upset in people and pets.
  origin: Honeysuckle comes from Europe, Asia and North America.
  uses: Honeysuckle is grown for its often scented flowers, though Japanese and bush honeysuckles are invasive in North America.
  planting_method: Check first that your kind of honeysuckle is not invasive or banned locally, then plant it at its pot depth in a hole twice as wide as the root ball, and water well.
  plant_spacing: 1–3 m
  fertilizer: Feed honeysuckle once in spring with compost or a light dressing of balanced fertiliser.
  lifespan: Honeysuckle is a woody perennial that lives for 20 years or more.
  symptoms: "Honeysuckle that browns and withers is usually dry at the roots, or has mildew or aphids curling the tips. Scratch the stems: if they are green, cut back to live wood, water and mulch, and it should regrow. Honeysuckle likes its roots in shade."
  companions: Honeysuckle and star jasmine planted together will not poison each other, but the honeysuckle grows faster and can smother its neighbour. Prune it yearly, or move one while young.
  control: {text: "Japanese and bush honeysuckles are invasive in North America. Pull small plants, and cut large ones in autumn and treat the stumps with glyphosate, following the label. Plant native coral honeysuckle instead.", conditions: [North America]}
