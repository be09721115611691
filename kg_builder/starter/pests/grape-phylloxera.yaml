name: grape phylloxera
kind: pest
category: insect
scientific_name: Daktulosphaira vitifoliae
hosts: [grape]
facts:
  description: Phylloxera is a tiny, aphid-like pest of vine roots and leaves.
  symptoms: Warty galls cover the undersides of leaves, or vines weaken in spreading patches with swollen, hooked root tips.
  treatment: "Leaf galls seldom matter. Root attack has no cure: replant with vines grafted on resistant rootstock, and tell the plant health service where it is a quarantine pest."
