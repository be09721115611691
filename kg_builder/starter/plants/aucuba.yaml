name: aucuba
kind: plant
category: shrub
scientific_name: Aucuba japonica
aliases: [spotted laurel]
facts:
  description: Aucuba is an evergreen shrub for shade, often with gold-spotted leaves. Leaves turn black from direct sun or waterlogged roots. Prune in spring, as hard as needed.
  symptoms: Aucuba leaves turn black from direct sun or from waterlogged, rotting roots. Cut out the black shoots, and move it to well-drained shade. Yellow speckling is the plant's normal pattern.
  shade_tolerance: Aucuba tolerates shade, and suits a spot that gets only a few hours of sun.
