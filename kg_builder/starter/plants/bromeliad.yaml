name: bromeliad
kind: plant
category: houseplant
facts:
  description: Bromeliads like bright, indirect light, a little fresh water in the central cup and barely moist soil. Each plant flowers once and slowly dies, so pot up its pups when they are a third of its size.
