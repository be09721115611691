name: yellow leaf disease of areca nut
kind: disease
category: bacterium
aliases: [arecanut yellow leaf disease]
hosts: [areca nut]
facts:
  description: Yellow leaf disease is a slow decline of arecanut in south India, linked to a phytoplasma and to a virus.
  symptoms:
    - In yellow leaf disease, leaflets yellow from the tips with a green band along the midrib, the crown shrinks and kernels turn soft and black.
    - Outer fronds turn yellow and dry at the tips after the rains, root tips blacken and nuts drop.
  treatment: Yellow leaf disease of arecanut has no cure. Keep mildly affected palms bearing with good drainage, full manure, extra phosphate, lime and summer irrigation. Remove badly affected ones and use seedlings from disease-free areas.
