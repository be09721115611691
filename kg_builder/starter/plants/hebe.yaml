name: hebe
kind: plant
category: shrub
facts:
  description: Hebes are small evergreen shrubs for sun and drained soil in mild areas. Trim lightly after flowering. Frosted or leggy plants regrow only if buds show low down, so take summer cuttings.
