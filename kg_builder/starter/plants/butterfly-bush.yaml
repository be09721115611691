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
  pruning: Cut butterfly bush back to 30–60 cm in early spring, and deadhead it to stop seeding.
