name: cornflower
kind: plant
category: flower
scientific_name: Centaurea cyanus
aliases: [bachelor's button]
facts:
  description: Cornflower is a hardy annual, sown directly in sun in autumn or early spring. Plants flop in rich soil and go ragged by midsummer. Deadhead or pull them before they seed if you do not want more.
  frost_tolerance: Cornflower is frost hardy once established.
