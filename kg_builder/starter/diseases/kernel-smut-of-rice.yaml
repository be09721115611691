name: kernel smut of rice
kind: disease
category: fungus
aliases: [paddy bunt, rice bunt]
hosts: [rice]
facts:
  description: Kernel smut, or bunt, of rice infects single grains at flowering, mostly in heavily fertilised and hybrid seed crops.
  symptoms:
    - Kernel smut fills a few grains in each rice ear with black powder that bursts through the husk.
    - Ripe grains split and show sooty black spores that stain the fingers and nearby grains.
  treatment: To control kernel smut in paddy, avoid excess nitrogen, use clean seed and spray propiconazole at booting where it is a regular problem, following the label.
