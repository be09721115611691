name: fipronil
kind: input
category: treatment
aliases: [regent]
facts:
  description: Fipronil (Regent) is a contact and stomach insecticide sold as granules, a spray and a seed treatment. Fish and bees are very sensitive to it.
  uses: Fipronil (Regent) is used in paddy against stem borer, leaf folder, gall midge and whorl maggot, with the granules broadcast in shallow standing water, following the label. Other uses are termites, sugarcane shoot borer and thrips. Regent is an insecticide, not a fertiliser, so do not apply it just for tillering.
