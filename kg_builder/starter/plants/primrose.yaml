name: primrose
kind: plant
category: flower
scientific_name: Primula
aliases: [primula, polyanthus]
facts:
  description: Primroses are spring perennials for cool, moist part shade. Potted ones last a few weeks in a cool room and can then be planted outside.
