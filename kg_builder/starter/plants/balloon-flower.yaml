name: balloon flower
kind: plant
category: flower
scientific_name: Platycodon grandiflorus
facts:
  description: Balloon flower is a long-lived perennial for sun, with inflated buds and blue stars. The shoots appear very late in spring, so mark the spot. The deep roots dislike being moved.
