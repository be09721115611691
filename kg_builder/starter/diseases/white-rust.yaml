name: white rust
kind: disease
category: oomycete
aliases: [white blister, staghead, safed roli, white blister rust]
hosts: [mustard, radish, rapeseed, turnip, arugula, horseradish, broccoli, amaranth, toria]
facts:
  description: White rust is a disease of mustard and its relatives in cool, moist weather.
  symptoms:
    - Raised, chalky white blisters form under the leaves, with yellow patches above.
    - Flower stalks swell and twist into stagheads.
    - Deformed stalks set no seed.
    - The pustules are 1–2 mm across and shiny at first, then merge and burst to release powdery white spores.
  cause: White rust is caused by the water mould Albugo candida, which survives in soil, debris and seed lots. A related mould causes it on amaranth.
  prevention: Sow clean seed of a resistant variety on time, rotate and avoid overwatering.
  treatment:
    - Remove stagheads and, at the first blisters, spray a locally approved fungicide, following its label.
    - To control white rust on amaranthus, remove leaves with white blisters underneath, thin the crop, water at the base and rotate beds. If it spreads, cut the crop and spray the regrowth with mancozeb or a copper fungicide where approved, following the label.
    - To control white rust in mustard, sow on time with metalaxyl-treated seed. Spray metalaxyl plus mancozeb when white blisters appear under the leaves, and follow with mancozeb if the weather stays damp, following the label. Cut off and destroy swollen flower stalks.
relations:
  caused_by: [Albugo candida]
  controlled_by: [resistant varieties, crop rotation, seed treatment, sanitation]
