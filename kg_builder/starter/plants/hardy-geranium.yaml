name: hardy geranium
kind: plant
category: flower
aliases: [cranesbill]
facts:
  description: Hardy geraniums are easy, spreading perennials for sun or part shade, unlike the tender bedding geranium. When they sprawl after flowering, shear them near the ground for fresh leaves and often more blooms.
  pruning: Shear hardy geraniums nearly to the ground after their first flush, then water, and fresh leaves and often more flowers follow. Divide them in spring or autumn.
  frost_tolerance: Hardy geranium is frost hardy once established.
