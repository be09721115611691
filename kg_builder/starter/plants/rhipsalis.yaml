name: rhipsalis
kind: plant
category: houseplant
scientific_name: Rhipsalis
aliases: [mistletoe cactus]
facts:
  description: Rhipsalis is a trailing, pet-safe jungle cactus for bright, indirect light. Water when the top half of the mix is dry. Shrivelled stems mean thirst, and dropping, soft ones overwatering.
