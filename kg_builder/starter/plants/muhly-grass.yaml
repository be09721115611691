name: muhly grass
kind: plant
category: grass
scientific_name: Muhlenbergia capillaris
facts:
  description: Pink muhly is a clumping grass about 90 cm tall with clouds of pink flowers in autumn. Give it full sun and good drainage, plant it in spring, and cut it back in late winter.
