name: pot-bound roots
kind: disease
category: disorder
hosts: [pothos, monstera, peace lily, spider plant, snake plant, fiddle-leaf fig, rubber plant, philodendron, citrus, hibiscus, fern]
facts:
  description: A pot-bound plant has filled its container with roots.
  symptoms:
    - Roots circle tightly inside the pot and grow out of the drainage holes.
    - The plant wilts soon after watering, water runs straight through, and growth stalls.
  treatment: Tease out the circling roots and repot into a container 3–5 cm wider, with fresh compost.
