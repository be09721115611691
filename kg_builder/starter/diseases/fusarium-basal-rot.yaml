name: fusarium basal rot
kind: disease
category: fungus
hosts: [onion, garlic, shallot, daffodil]
facts:
  description: Basal rot is a fungal disease of bulbs in warm soil.
  symptoms:
    - Leaves yellow from the tips, and the bulb rots brown from the root plate up, with pinkish-white mould.
    - Roots are few and dark, and the bulb lifts easily or dries to a shell in store.
  treatment: Remove affected bulbs, plant clean stock in drained soil and rotate for four years.
