name: ceanothus
kind: plant
category: shrub
scientific_name: Ceanothus
aliases: [california lilac]
facts:
  description: Ceanothus is a fast, short-lived, blue-flowered shrub for sun and dry soil. Trim lightly after flowering, as it does not regrow from old wood. Browning usually follows hard frost or wet roots.
