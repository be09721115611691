name: bacterial blight of cotton
kind: disease
category: bacterium
aliases: [bacterial blight, angular leaf spot, black arm, blackarm]
hosts: [cotton]
facts:
  description: Bacterial blight is a seed-borne disease of cotton leaves, stems and bolls.
  symptoms:
    - Angular, water-soaked spots bounded by the veins turn brown or black on the leaves.
    - Long black patches girdle stems and branches.
    - Bolls get round, greasy, sunken spots and stained lint.
    - Dark streaks follow the main leaf veins after rain, and blackened branches snap and hang.
    - Seedlings have round, oily spots on their seed leaves and may collapse.
  cause: Bacterial blight of cotton is caused by Xanthomonas bacteria that survive on seed and debris and spread in driving rain.
  prevention: Sow acid-delinted seed of a resistant variety, rotate and destroy old stalks.
  treatment:
    - Bacterial blight of cotton cannot be cured, but early spread can be slowed with a locally approved copper spray, following its label.
    - To control angular leaf spot (bacterial blight, jhulsa rog) in cotton, spray copper oxychloride when water-soaked, angular spots appear, and repeat in wet weather, following the label. Avoid excess urea, destroy crop debris and sow delinted, treated seed.
relations:
  caused_by: [Xanthomonas citri pv. malvacearum]
  controlled_by: [resistant varieties, seed treatment, crop rotation, copper fungicide]
