name: confederate rose
kind: plant
category: shrub
scientific_name: Hibiscus mutabilis
aliases: [cotton rose, cotton rosemallow]
facts:
  description: Confederate rose (Hibiscus mutabilis) is a Chinese shrub 2–4.5 m tall whose large flowers open white and turn deep pink within a day or so, in late summer and autumn. In zones 7–8 it dies to the ground and regrows each spring.
  planting_method: To grow confederate rose, give it sun, moist soil and plenty of room, and cut it back in late winter. Cuttings root easily in water. Watch for whitefly.
