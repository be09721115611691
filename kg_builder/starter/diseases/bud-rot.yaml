name: bud rot
kind: disease
category: oomycete
aliases: [coconut bud rot, heart rot]
hosts: [coconut, areca nut, oil palm]
facts:
  description: Bud rot is a disease of the rainy season that kills the single growing point of a palm.
  symptoms:
    - The central spear leaf yellows, droops and pulls out easily, with a rotten, foul-smelling base.
    - Older leaves stay green for months.
    - Young nuts rot and fall.
    - The youngest frond turns brown and topples in the rains, and the crown decays to a soft, stinking mass.
  cause: Bud rot is caused by Phytophthora water moulds, spread by wind and rain.
  prevention: Clean the crowns, remove dead palms and before the monsoon protect the crowns with a locally approved copper spray, following its label.
  treatment:
    - If caught early, cut out the rotten tissue, dress the wound with a locally approved copper paste, following its label, and shield it from rain.
    - "For bud rot in coconut or arecanut, act when the spear leaf first withers: cut out all rotten tissue, apply Bordeaux paste and cover it from rain. Burn palms past saving, and spray neighbouring crowns with Bordeaux mixture before the monsoon, following the label."
relations:
  caused_by: [Phytophthora palmivora, Phytophthora meadii]
  controlled_by: [sanitation, copper fungicide, drainage]
