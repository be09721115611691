name: protea
kind: plant
category: shrub
scientific_name: Protea
facts:
  description: Proteas are South African shrubs with large, long-lasting flower heads. Grow them in full sun and poor, acid, fast-draining soil, with little frost. Avoid phosphorus fertiliser and digging near the roots.
