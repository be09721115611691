name: crowfoot grass
kind: weed
category: grass weed
scientific_name: Dactyloctenium aegyptium
aliases: [makra grass, madhana]
hosts: [rice, maize, cotton, peanut]
facts:
  description: Crowfoot grass (makra, madhana) is an annual grass weed of monsoon crops on unflooded land.
  symptoms: Crowfoot grass spreads in mats, rooting at the joints, with heads of short spikes like a bird's foot.
  treatment: To control makra grass, apply pendimethalin at sowing. On young plants use fenoxaprop with safener in direct-seeded rice, or quizalofop in cotton, soybean and groundnut, following the label. Bispyribac-sodium does not kill it.
