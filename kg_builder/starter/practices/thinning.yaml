name: thinning
kind: practice
category: crop care
aliases: [thinning seedlings, fruit thinning, thinning out]
facts:
  description: Thinning is removing surplus seedlings or young fruit so that the rest grow well.
  uses: Thinning gives larger roots and fruit and less disease.
  spacing:
    - Thin seedlings when they have 1–2 true leaves, snipping off the weakest to leave the rest at their final spacing.
    - Where several seeds come up in one pot, keep only the strongest.
    - If you sowed too many seeds and the seedlings are crowded, thin them as soon as the first true leaves show. Keep the stockiest, not the tallest, one to a cell or small pot, and snip the others at soil level with scissors. Spares can be lifted gently and potted separately.
    - Packets say to sow closely and then thin because not every seed sprouts or survives, so extra seed ensures a full row. You can sow two or three seeds at each final spacing instead and keep the best. Thinnings of lettuce, beet and brassicas are edible.
    - If you do not thin, crowded plants compete for light, water and food, stay small and spindly, get more mildew and crop poorly; carrots and radishes make no proper roots. Chives, spring onions, cut salad leaves and grasses are the exceptions and grow well in clumps.
    - Bought pots often hold two or more seedlings. For tomatoes, peppers, squash and brassicas, keep one to a planting hole, snipping off the extras or teasing them apart while young. Bedding plants sold in packs should be separated and spaced as the label says.
  pruning: Thin apples and peaches to one fruit every 15–20 cm, about 4–6 weeks after flowering.
  transplanting: Lettuce and brassica thinnings can be replanted, but carrots and parsnips cannot.
  water: Water after thinning to settle the soil.
