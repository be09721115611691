name: cotoneaster
kind: plant
category: shrub
scientific_name: Cotoneaster
facts:
  description: Cotoneasters are tough, berrying shrubs for banks and hedges, which regrow from hard pruning in early spring. Dying branches usually mean fire blight or scale insects.
