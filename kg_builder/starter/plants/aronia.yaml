name: aronia
kind: crop
category: fruit
scientific_name: Aronia melanocarpa
aliases: [chokeberry]
facts:
  description: Aronia, or black chokeberry, is a hardy shrub with astringent black berries used for juice and jam.
  planting_method: To grow aronia, plant in sun, 1.5 m apart, in almost any moist soil. It is self-fertile and crops from the third year. Remove a few of the oldest stems each winter.
  frost_tolerance: Aronia is winter hardy when dormant, but a late frost can spoil the flowers or new shoots.
