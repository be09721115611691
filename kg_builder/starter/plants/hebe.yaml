name: hebe
kind: plant
category: shrub
facts:
  description: Hebes are small evergreen shrubs for sun and drained soil in mild areas. Trim lightly after flowering. Frosted or leggy plants regrow only if buds show low down, so take summer cuttings.
  pruning: Trim a hebe lightly after flowering, and cut off frost damage in late spring. Old, bare wood regrows poorly, so replace leggy plants from summer cuttings.
