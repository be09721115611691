name: osmanthus
kind: plant
category: shrub
scientific_name: Osmanthus
aliases: [tea olive, sweet olive]
facts:
  description: Osmanthus, or tea olive, is a slow evergreen shrub with tiny, very fragrant flowers, for sun or part shade and drained soil. Prune lightly after flowering.
  symptoms: A tea olive (osmanthus) that does not flower is usually young, in deep shade or clipped at the wrong time. Prune just after flowering. Leaf drop and brown edges follow drought, wet roots or hard frost.
