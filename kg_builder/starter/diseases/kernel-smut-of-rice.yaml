name: kernel smut of rice
kind: disease
category: fungus
aliases: [paddy bunt, rice bunt]
hosts: [rice]
facts:
  description: Kernel smut, or bunt, of rice infects single grains at flowering, mostly in heavily fertilised and hybrid seed crops.
  symptoms: Kernel smut fills a few grains in each rice ear with black powder that bursts through the husk.
  treatment: To control kernel smut in paddy, avoid excess nitrogen, use clean seed and spray propiconazole at booting where it is a regular problem, following the label.
