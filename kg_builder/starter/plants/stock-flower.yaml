name: stock flower
kind: plant
category: flower
scientific_name: Matthiola incana
aliases: [matthiola]
facts:
  description: Stocks are clove-scented, cool-season flowers. Sow them early, or in autumn where winters are mild, in sun. Stocks stop blooming in heat, and single-stem kinds flower only once.
