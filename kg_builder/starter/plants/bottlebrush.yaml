name: bottlebrush
kind: plant
category: shrub
scientific_name: Callistemon
aliases: [callistemon]
facts:
  description: Bottlebrush is an evergreen shrub with red, brush-like flowers, for full sun in about zones 9–11. Trim just behind the spent flowers. After frost, wait until late spring before cutting back.
  pruning: Prune bottlebrush just behind the spent flowers, and avoid cutting hard into bare wood. The woody beads along the stems are seed capsules. Poor flowering means too little sun, and yellow leaves often alkaline soil.
