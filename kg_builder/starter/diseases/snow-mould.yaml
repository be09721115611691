name: snow mould
kind: disease
category: fungus
aliases: [snow mold]
hosts: [lawn grass]
facts:
  description: Snow mould is a lawn disease that develops under snow or wet leaves.
  symptoms:
    - Snow mould leaves round, matted, grey or pinkish patches as the snow melts.
    - Straw-coloured, flattened circles of turf are covered in white or pink cobwebby growth in cold, wet weather.
  treatment: Rake snow mould patches to dry them, and reseed any that stay bare. To prevent it, keep mowing until growth stops, clear leaves and avoid late, heavy nitrogen.
