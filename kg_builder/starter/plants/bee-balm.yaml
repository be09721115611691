name: bee balm
kind: plant
category: flower
scientific_name: Monarda
aliases: [monarda]
facts:
  description: Bee balm is a spreading perennial for sun and moist soil, loved by bees and hummingbirds. Mildew often whitens its leaves; thin the stems, keep the roots moist and cut it down after flowering.
  symptoms: Bee balm often gets white powdery mildew after flowering, which seldom kills it. Thin the stems, keep the soil moist and cut bad growth to the ground. Divide every two or three years, as the centre dies out.
