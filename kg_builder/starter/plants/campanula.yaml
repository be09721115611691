name: campanula
kind: plant
category: flower
scientific_name: Campanula
aliases: [bellflower]
facts:
  description: Campanulas are blue or white bellflowers for sun or part shade. Shear them after flowering for more blooms. Those sold as houseplants do better planted outdoors.
  planting_method: To grow campanulas, give them sun or part shade and moist, well-drained soil. Shear trailing kinds and deadhead tall ones for more flowers. Potted gift plants fade in warm rooms and do better planted outside.
