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
  pruning: Thin apples and peaches to one fruit every 15–20 cm, about 4–6 weeks after flowering.
  transplanting: Lettuce and brassica thinnings can be replanted, but carrots and parsnips cannot.
  water: Water after thinning to settle the soil.
