name: osmanthus
kind: plant
category: shrub
scientific_name: Osmanthus
aliases: [tea olive, sweet olive]
facts:
  description: Osmanthus, or tea olive, is a slow evergreen shrub with tiny, very fragrant flowers, for sun or part shade and drained soil. Prune lightly after flowering.
