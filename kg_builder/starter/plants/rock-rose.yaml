name: rock rose
kind: plant
category: shrub
scientific_name: Cistus
aliases: [cistus]
facts:
  description: Rock rose is a Mediterranean evergreen whose papery flowers each last a day. Give it full sun and poor, dry soil. Trim lightly after flowering, as it will not regrow from old wood.
