name: summersweet
kind: plant
category: shrub
scientific_name: Clethra alnifolia
aliases: [clethra]
facts:
  description: Summersweet is a shrub of 1–2.5 m with fragrant summer spikes, good for shade and wet, acid soil. Late leafing is normal. Prune it in late winter.
