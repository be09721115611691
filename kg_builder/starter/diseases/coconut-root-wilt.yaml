name: coconut root wilt
kind: disease
category: bacterium
aliases: [root wilt, kerala wilt]
hosts: [coconut]
facts:
  description: Coconut root wilt is a slow, weakening phytoplasma disease spread by lace bugs and planthoppers in southern India.
  symptoms:
    - In coconut root wilt, leaflets go limp and bend inwards like ribs, then yellow and die at the edges, and yield falls.
    - Fronds look flaccid and ribbed, the crown gets smaller, and buttons and young nuts fall.
  treatment: Coconut root wilt has no cure. Remove palms that barely yield, and keep the rest productive with full manure, magnesium, irrigation and green manure. Treat accompanying leaf rot with hexaconazole, following the label. Replant with Kalparaksha, Kalpasree or Kalpa Sankara.
