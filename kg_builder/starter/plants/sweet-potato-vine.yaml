name: sweet potato vine
kind: plant
category: climber
aliases: [ornamental sweet potato]
facts:
  description: Ornamental sweet potato vine is a fast, tender trailer for pots in sun. Trim it freely, and overwinter it as cuttings in water. Round holes in the leaves are usually from tortoise beetles or slugs.
  symptoms: Round holes in ornamental sweet potato vine are usually from tortoise beetles or slugs, and white crusty bumps are harmless oedema. Cut it back freely and water often. The tubers can be stored for next year; do not eat those of plants treated with pesticides for ornamentals.
