name: brunnera
kind: plant
category: herbaceous
scientific_name: Brunnera macrophylla
facts:
  description: Brunnera is a shade perennial with silvery, heart-shaped leaves and blue spring flowers, seldom eaten by deer. The leaves scorch in sun or dry soil; cut them off and water, and new ones come.
  shade_tolerance: Brunnera tolerates shade, and suits a spot that gets only a few hours of sun.
