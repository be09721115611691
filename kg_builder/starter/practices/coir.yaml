name: coir
kind: input
category: amendment
aliases: [coco coir, cocopeat, coco peat, coir pith, coconut coir]
facts:
  description: Coir is the fibre and pith of coconut husks.
  uses:
    - Coir replaces peat in potting mixes, seed trays and hydroponics.
    - Coco coir is good for germinating seeds, as it is clean and rewets easily. Soak the brick, fluff it and add some perlite. Coir holds almost no nutrients, so feed seedlings from their first true leaves, and rinse cheap coir, which can be salty.
  soil: Use coir as up to about half of a potting mix, and rinse cheap coir first, as it can be salty.
  water: Soak a coir block in water for about 30 minutes, and it swells to five or more times its size.
  ph: Coir has a pH of about 5.5–6.8 and needs no lime.
  fertilizer: Plants in coir need regular feeding that includes calcium and magnesium.
