name: catmint
kind: plant
category: flower
aliases: [nepeta]
facts:
  description: Catmint is a drought-tolerant, deer-resistant perennial with blue flowers, for full sun in zones 3–8. Shear it by half after the first flush and it blooms again.
  pruning: Shear catmint back by half to two-thirds after its first flush, and it regrows neatly and flowers again. Flopping open in the centre comes from rich soil, shade or too much water. Divide it in spring.
  frost_tolerance: Catmint is frost hardy once established.
  drought_tolerance: Catmint is drought tolerant once established, and needs watering only in its first season and in long dry spells.
