name: khasi kateri
kind: crop
category: herb
scientific_name: Solanum viarum
aliases: [solanum khasianum, medicinal solanum]
facts:
  description: Khasi kateri is a prickly medicinal shrub whose poisonous yellow berries give solasodine for steroid drugs. Transplant seedlings with the rains, 60–90 cm apart, and pick the berries as they yellow, about six months later. Grow it only with a buyer, as it spreads as a weed.
