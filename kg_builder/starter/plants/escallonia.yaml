name: escallonia
kind: plant
category: shrub
scientific_name: Escallonia
facts:
  description: Escallonia is a glossy evergreen with pink summer flowers, good for seaside hedges. Trim it after flowering. Spotted, falling leaves are a fungal leaf spot; cut back hard and clear the debris.
