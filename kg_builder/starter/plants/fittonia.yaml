name: fittonia
kind: plant
category: houseplant
scientific_name: Fittonia albivenis
aliases: [nerve plant]
facts:
  description: Fittonia is a small foliage plant for indirect light, moist soil and high humidity. The plant collapses when dry and revives within hours of watering.
