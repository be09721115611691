name: sweet potato vine
kind: plant
category: climber
aliases: [ornamental sweet potato]
facts:
  description: Ornamental sweet potato vine is a fast, tender trailer for pots in sun. Trim it freely, and overwinter it as cuttings in water. Round holes in the leaves are usually from tortoise beetles or slugs.
