name: bacterial blight of rice
kind: disease
category: bacterium
aliases: [bacterial blight, bacterial leaf blight, BLB, leaf blight, blight, kresek, jhulsa, 白叶枯病, paddy blight, paddy leaf blight]
hosts: [{text: rice, credit: Plant Stress Ontology}]
facts:
  description: Bacterial blight is a major disease of irrigated and rainfed lowland rice in warm, stormy weather.
  symptoms:
    - Leaves dry from the tip down along the edges in yellow to straw-coloured stripes with wavy margins.
    - Milky or amber beads of ooze show on young stripes in the morning.
    - Young transplants may wilt and die completely.
    - Lesions start as water-soaked streaks near the leaf tip and end greyish white.
    - A cut leaf placed in clear water gives off a cloudy stream of bacteria.
  cause: Bacterial blight of rice is caused by Xanthomonas oryzae, which enters through wounds and leaf pores and spreads in wind-driven rain and irrigation water.
  prevention: Grow a resistant variety from clean seed, avoid excess nitrogen, do not clip seedling tips and plough in stubble.
  treatment:
    - Sprays do little against bacterial blight of rice, so stop nitrogen top dressing, drain the field for a few days and keep its water out of other fields.
    - To control bacterial leaf blight (BLB) in paddy, stop urea, drain the field for a few days, give potash and do not pass its water to other plots. A copper spray such as copper hydroxide or oxychloride may slow early spread, following the label, but cannot cure it. Next season grow a resistant variety such as Improved Samba Mahsuri or Pusa Basmati 1718.
relations:
  caused_by: [{text: Xanthomonas oryzae pv. oryzae, credit: Plant Stress Ontology}]
  controlled_by: [resistant varieties, sanitation, seed treatment, drainage]
