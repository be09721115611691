name: cat grass
kind: plant
category: grass
aliases: [wheatgrass]
facts:
  description: Cat grass is young oats, wheat or barley grown indoors for pets.
  planting_method: For a full pot of cat grass, sow the seeds almost touching, cover with 0.5–1 cm (¼ in) of damp mix and keep it warm and moist. Shoots show in 3–7 days; if not, the seed is old, dry or waterlogged. Resow every two or three weeks.
