name: lemon verbena
kind: crop
category: herb
scientific_name: Aloysia citrodora
facts:
  description: Lemon verbena is a tender deciduous shrub with strongly lemon-scented leaves, used for tea and desserts.
  planting_method: To grow lemon verbena, give it full sun and its own 30 cm pot of free-draining mix, and pinch it often. Overwinter it frost-free and nearly dry. Dropping all its leaves in autumn is normal, and it reshoots late in spring.
  uses: Lemon verbena comes from South America, and its leaves are used for tea, desserts and perfume.
