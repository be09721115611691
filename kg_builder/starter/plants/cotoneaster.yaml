name: cotoneaster
kind: plant
category: shrub
scientific_name: Cotoneaster
facts:
  description: Cotoneasters are tough, berrying shrubs for banks and hedges, which regrow from hard pruning in early spring. Dying branches usually mean fire blight or scale insects.
  symptoms: Cotoneaster shoots that blacken as if scorched have fire blight; cut them out 30 cm below the damage. Brown leaves bound in silk are webber caterpillars, which can be pruned off.
  pruning: Trim cotoneaster after flowering, sparing the shoots that carry berries. Overgrown plants regrow from hard cutting in early spring.
