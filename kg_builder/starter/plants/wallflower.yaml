name: wallflower
kind: plant
category: flower
scientific_name: Erysimum
facts:
  description: Wallflowers are scented spring flowers for sun and drained soil. Plant bedding kinds in autumn. Perennial kinds flower for months but grow woody in about three years, so take cuttings.
  frost_tolerance: Wallflower is frost hardy once established.
