name: root forking
kind: disease
category: disorder
hosts: [carrot, parsnip, radish]
facts:
  description: Roots fork when the growing tip is damaged or blocked.
  symptoms:
    - Roots are forked, twisted or stubby with several legs, under healthy tops.
    - Carrots from stony, hard or freshly manured ground come up split into fingers and hairy.
  treatment: Sow direct in deep, loose, stone-free soil without fresh manure, and thin early. Forked roots are good to eat.
