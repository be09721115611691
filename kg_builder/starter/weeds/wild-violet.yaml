name: wild violet
kind: weed
category: broadleaf weed
scientific_name: Viola sororia
aliases: [common blue violet]
hosts: [lawn grass]
facts:
  description: Wild violet is a low perennial of shady lawns that spreads by seed and short rhizomes.
  symptoms: Clumps of glossy, heart-shaped leaves bear purple or white flowers in spring.
  treatment: Dig wild violets out with their rhizomes, or spot-treat in autumn with a locally approved herbicide, following its label.
  toxicity: Wild violet flowers and leaves are not poisonous, but the roots and seeds can cause vomiting.
  propagation: Wild violets transplant easily in spring or autumn. Lift a clump with its knobbly rhizome, split it and replant in moist part shade. Violets then spread freely by seed.
  control: Wild violets in a lawn resist ordinary weedkillers. Dig out the rhizomes, or use triclopyr in autumn, following the label, and repeat the next year. In shade where grass is thin, they make a good ground cover.
relations:
  controlled_by: [hand weeding]
