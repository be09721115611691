name: butterfly bush
kind: plant
category: shrub
scientific_name: Buddleja davidii
aliases: [buddleia, buddleja]
facts:
  description: Butterfly bush is a vigorous shrub with scented summer flower spikes, invasive in some regions.
  family: Scrophulariaceae
  hardiness_zone: 5–9
  height: 2–4 m, and less for dwarf kinds
  light: Butterfly bush needs full sun.
  soil: Butterfly bush needs well-drained soil.
  pruning:
    - Cut butterfly bush back to 30–60 cm in early spring, and deadhead it to stop seeding.
    - Cut butterfly bush back to about 30–60 cm (1–2 ft) in early spring, as it flowers on new growth. The shrub leafs out late and may regrow from the base after a hard winter. Deadhead to prevent it seeding.
  origin: Butterfly bush comes from central China.
  uses: Butterfly bush is grown for scented flowers that draw butterflies, though it is invasive in many regions.
  varieties: Well-known kinds of butterfly bush include Black Knight, Royal Red and the nearly seedless Miss Molly and Blue Chip.
  planting_method: Check first that your kind of butterfly bush is not invasive or banned locally, then plant it at its pot depth in a hole twice as wide as the root ball, and water well.
  planting_time: Plant butterfly bush in spring, so that it roots well before winter.
  plant_spacing: 1.5–3 m
  water: Water butterfly bush deeply once a week in dry weather for its first two years, and after that in long droughts.
  optimal_ph: 6–7.5
  fertilizer: Butterfly bush needs little feeding, and a thin layer of compost in spring is enough.
  lifespan: Butterfly bush is a perennial shrub that lives about 10–20 years.
  pests: The main pests of butterfly bush are spider mites and caterpillars.
  diseases: The main diseases of butterfly bush are root rot and downy mildew.
  propagation: Propagate butterfly bush from softwood cuttings in summer or hardwood cuttings in autumn.
  symptoms: A butterfly bush that yellows, wilts or fails to return in spring has usually had wet roots. Plant it high, in full sun and fast-draining soil, and delay cutting back until new buds show.
