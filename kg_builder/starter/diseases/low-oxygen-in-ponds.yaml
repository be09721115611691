name: low oxygen in ponds
kind: disease
category: disorder
hosts: [fish, carp, tilapia, catfish, rohu, catla, trout]
facts:
  description: Ponds run short of oxygen at night when overstocked, overfed or thick with algae.
  symptoms:
    - Fish gasp at the surface at dawn and stop feeding, and the largest die first.
    - Many fish are found dead with open mouths after a hot, still, cloudy night, and the water smells bad.
  treatment: Aerate or add fresh water at once, and stop feeding and manuring until the fish recover.
