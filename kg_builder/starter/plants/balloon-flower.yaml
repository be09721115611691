name: balloon flower
kind: plant
category: flower
scientific_name: Platycodon grandiflorus
facts:
  description: Balloon flower is a long-lived perennial for sun, with inflated buds and blue stars. The shoots appear very late in spring, so mark the spot. The deep roots dislike being moved.
  planting_method: Balloon flower comes up very late in spring, so mark its place. Grow it in sun, do not move it, as the root is brittle, and snip off single faded blooms to prolong flowering.
