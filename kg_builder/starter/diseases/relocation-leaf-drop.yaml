name: relocation leaf drop
kind: disease
category: disorder
hosts: [weeping fig, fiddle-leaf fig, rubber plant, croton, citrus, hibiscus, gardenia, schefflera, poinsettia, money tree]
facts:
  description: Some pot plants shed leaves after a sudden change of light or temperature.
  symptoms: Many green or yellow leaves fall within weeks of the plant being bought, moved, brought indoors or left in a draught.
  treatment: Keep the plant in one bright, draught-free place, water when the top of the compost dries and do not feed. New leaves usually follow in a month or two.
