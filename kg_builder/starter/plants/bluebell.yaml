name: bluebell
kind: plant
category: flower
scientific_name: Hyacinthoides
aliases: [wood hyacinth, spanish bluebell]
facts:
  description: Bluebells, or wood hyacinths, are spring bulbs for shade that can be dug and moved as their leaves fade. Spanish bluebells spread aggressively, so deadhead them and keep spare bulbs out of the compost. Never dig wild ones.
  frost_tolerance: Bluebell is frost hardy once established.
  shade_tolerance: Bluebell tolerates shade, and suits a spot that gets only a few hours of sun.
  origin: The common bluebell's habitat is the old deciduous woodland of western Europe, where it flowers in spring before the trees come into leaf. Britain has up to half the world's population.
