name: campanula
kind: plant
category: flower
scientific_name: Campanula
aliases: [bellflower]
facts:
  description: Campanulas are blue or white bellflowers for sun or part shade. Shear them after flowering for more blooms. Those sold as houseplants do better planted outdoors.
