name: carboxin
kind: input
category: treatment
aliases: [vitavax, vitavax power]
facts:
  description: Carboxin (Vitavax), usually mixed with thiram, is a systemic seed dressing against smuts and seedling rots.
  uses: Coat wheat, barley, soybean, gram or groundnut seed evenly with carboxin plus thiram before sowing, following the label. Never eat or feed treated seed.
