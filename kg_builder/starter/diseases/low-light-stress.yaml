name: low light stress
kind: disease
category: disorder
hosts: [pothos, monstera, fiddle-leaf fig, succulent, echeveria, philodendron, rubber plant, weeping fig, croton, schefflera, tradescantia, citrus, basil, money tree]
facts:
  description: Plants kept too far from a window stretch and shed leaves.
  symptoms:
    - Stems grow long and thin with wide gaps between small, pale leaves, and lean towards the window.
    - Variegation fades, lower leaves drop and the plant does not flower.
    - A succulent's rosette stretches tall and its leaves point downwards.
  treatment: Move the plant by stages to a brighter window or under a grow light, and cut back stretched stems.
