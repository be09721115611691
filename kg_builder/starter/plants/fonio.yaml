name: fonio
kind: crop
category: cereal
scientific_name: Digitaria exilis
aliases: [acha]
facts:
  description: Fonio is a tiny-grained West African cereal that grows on poor, dry soil and ripens in two to four months. Guinea grows the most, and it is cooked like couscous.
  drought_tolerance: Fonio is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
