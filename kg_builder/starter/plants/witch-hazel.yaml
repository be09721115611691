name: witch hazel
kind: plant
category: shrub
scientific_name: Hamamelis
aliases: [hamamelis]
facts:
  description: Witch hazels are large, slow shrubs with spidery, scented flowers in autumn or winter.
  family: Hamamelidaceae
  height: 3–6 m
  light: Witch hazel grows in sun or partial shade.
  soil: Witch hazel likes moist, well-drained, acid to neutral soil.
  pruning: Prune witch hazel lightly after flowering, and remove suckers.
