name: coir
kind: input
category: amendment
aliases: [coco coir, cocopeat, coco peat, coir pith, coconut coir]
facts:
  description: Coir is the fibre and pith of coconut husks.
  uses: Coir replaces peat in potting mixes, seed trays and hydroponics.
  soil: Use coir as up to about half of a potting mix, and rinse cheap coir first, as it can be salty.
  water: Soak a coir block in water for about 30 minutes, and it swells to five or more times its size.
  ph: Coir has a pH of about 5.5–6.8 and needs no lime.
  fertilizer: Plants in coir need regular feeding that includes calcium and magnesium.
