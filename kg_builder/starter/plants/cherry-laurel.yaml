name: cherry laurel
kind: plant
category: shrub
scientific_name: Prunus laurocerasus
aliases: [english laurel, skip laurel]
facts:
  description: Cherry laurel is a fast-growing evergreen hedging shrub with large, glossy leaves.
  family: Rosaceae
  hardiness_zone: 6–9
  light: Cherry laurel grows in sun or shade.
  soil: Cherry laurel needs well-drained soil.
  pruning: Trim cherry laurel in late spring or early summer; it regrows from hard pruning.
  diseases: Cherry laurel gets shot hole, powdery mildew and root rot.
  toxicity: Cherry laurel leaves and seeds release cyanide and can kill livestock and poison people and pets; never use them as bay leaves.
