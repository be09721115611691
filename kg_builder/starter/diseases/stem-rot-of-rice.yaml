name: stem rot of rice
kind: disease
category: fungus
aliases: [stem rot]
hosts: [rice]
facts:
  description: Stem rot is a fungal disease that weakens rice stems at the water line late in the season.
  symptoms:
    - Black patches form on the sheaths at water level, and split stems hold many tiny black beads.
    - Stems soften and the crop lodges.
    - Grain is light and chalky.
    - The stem (culm) rots after tillering and is lined with dark grey fungal threads and resting bodies (sclerotia).
  cause: Stem rot of rice is caused by the fungus Sclerotium oryzae, which survives in stubble and floats on flood water.
  prevention: Remove infected straw, avoid stagnant water and balance nitrogen with potash.
  treatment:
    - Drain the field until the soil starts to crack, and where stem rot is severe use a locally approved fungicide, following its label.
    - To control stem rot (Sclerotium oryzae) in paddy, drain the field and let it dry a little between irrigations, cut back urea and give potash. When black lesions show at the water line, spray the stem bases with hexaconazole, validamycin or thiophanate-methyl, following the label. Remove infected stubble after harvest.
relations:
  caused_by: [Sclerotium oryzae]
  controlled_by: [sanitation, drainage, crop rotation]
