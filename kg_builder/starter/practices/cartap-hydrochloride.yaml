name: cartap hydrochloride
kind: input
category: treatment
aliases: [cartap, padan, caldan, kaldan]
facts:
  description: Cartap hydrochloride (Padan, Caldan) is an insecticide for stem borer, leaf folder and whorl maggot in paddy, sold as granules and as a soluble powder.
  uses: Broadcast cartap granules in paddy in shallow standing water at the first dead hearts, and hold the water for several days; use the spray form on an older crop, following the label. Keep it away from fish ponds and mulberry.
