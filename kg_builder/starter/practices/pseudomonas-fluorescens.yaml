name: Pseudomonas fluorescens
kind: input
category: beneficial
aliases: [pseudomonas]
facts:
  description:
    - Pseudomonas fluorescens is a root-living bacterium used as a biopesticide against blast, sheath blight, wilts and root rots.
    - Pseudomonas fluorescens is a beneficial bacterium used against wilts, root rots and some leaf diseases. Apply it as a seed treatment or seedling dip, or mixed with manure, following the label. Keep it apart from copper sprays.
  uses: Use Pseudomonas fluorescens as a seed treatment, seedling root dip, soil application with manure or leaf spray, following the label. Do not mix it with copper or antibiotics.
