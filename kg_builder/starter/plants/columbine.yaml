name: columbine
kind: plant
category: flower
scientific_name: Aquilegia
aliases: [aquilegia, granny's bonnet]
facts:
  description: Columbines are short-lived, self-seeding perennials with spurred flowers in late spring.
  family: Ranunculaceae
  hardiness_zone: 3–8
  height: 0.3–0.9 m
  light: Columbines like sun or partial shade.
  planting_method: Sow columbine seed on the surface in autumn, or chill it for three to four weeks first.
  pests: Leaf miners and sawfly larvae are the main pests of columbine.
