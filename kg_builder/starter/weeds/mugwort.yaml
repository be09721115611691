name: mugwort
kind: weed
category: broadleaf weed
scientific_name: Artemisia vulgaris
facts:
  description: Mugwort is a perennial weed that spreads by rhizomes.
  symptoms: Mugwort has aromatic, chrysanthemum-like leaves that are silvery white underneath.
  control: Do not till mugwort. Dig out the rhizomes and pull regrowth repeatedly, or smother it for two seasons. Glyphosate in late summer needs repeating, following the label.
