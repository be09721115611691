name: collar rot of groundnut
kind: disease
category: fungus
hosts: [peanut]
facts:
  description: Collar rot is a seed- and soil-borne rot of groundnut seedlings, worst in hot, sandy soil.
  symptoms:
    - Collar rot makes groundnut seedlings wilt in the first month, with a shredded collar covered in black powder.
    - Seeds rot before coming up, or young plants collapse with sooty black mould on the stem at soil level.
  treatment: To control collar rot in groundnut, sow undamaged kernels no deeper than 5 cm, treated with tebuconazole, carboxin plus thiram or Trichoderma, following the label. Remove dead seedlings and rotate with wheat or gram.
relations:
  caused_by: [Aspergillus niger]
