name: root forking
kind: disease
category: disorder
hosts: [carrot, parsnip, radish]
facts:
  description: Roots fork when the growing tip is damaged or blocked.
  symptoms: Roots are forked, twisted or stubby with several legs, under healthy tops.
  treatment: Sow direct in deep, loose, stone-free soil without fresh manure, and thin early. Forked roots are good to eat.
