name: acerola
kind: crop
category: fruit
scientific_name: Malpighia emarginata
aliases: [barbados cherry]
facts:
  description: Acerola or Barbados cherry is a tropical shrub whose tart red fruit is extremely rich in vitamin C. Plants from cuttings bear within two years, in full sun and frost-free conditions.
