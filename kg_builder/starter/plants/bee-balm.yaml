name: bee balm
kind: plant
category: flower
scientific_name: Monarda
aliases: [monarda]
facts:
  description: Bee balm is a spreading perennial for sun and moist soil, loved by bees and hummingbirds. Mildew often whitens its leaves; thin the stems, keep the roots moist and cut it down after flowering.
