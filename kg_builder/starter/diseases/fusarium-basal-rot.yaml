name: fusarium basal rot
kind: disease
category: fungus
hosts: [onion, garlic, shallot, daffodil]
facts:
  description: Basal rot is a fungal disease of bulbs in warm soil.
  symptoms: Leaves yellow from the tips, and the bulb rots brown from the root plate up, with pinkish-white mould.
  treatment: Remove affected bulbs, plant clean stock in drained soil and rotate for four years.
