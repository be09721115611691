name: weigela
kind: plant
category: shrub
scientific_name: Weigela florida
facts:
  description: Weigela is an easy, arching shrub for sun in zones 4–8, with pink or red trumpet flowers in late spring, and it lives for decades.
  pruning: Prune weigela straight after flowering, cutting a third of the oldest stems to the ground.
  symptoms: A weigela with few flowers is shaded, old or was pruned before blooming. Dead tips in spring are winter damage, and can be cut back to live buds. Cuttings root easily in early summer.
  frost_tolerance: Weigela is frost hardy once established.
