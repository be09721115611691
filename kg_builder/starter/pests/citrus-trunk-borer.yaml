name: citrus trunk borer
kind: pest
category: insect
scientific_name: Anoplophora versteegi
aliases: [orange trunk borer, citrus stem borer]
hosts: [mandarin, citrus]
facts:
  description: The citrus trunk borer is a longhorn beetle whose grubs kill mandarin trees in north-east India.
  symptoms:
    - Citrus trunk borer leaves holes and sawdust near the base of the trunk, and the tree yellows and declines.
    - Grubs tunnel in the wood, gum seeps from the holes and branches dry one by one.
  treatment: To control citrus trunk borer, shake the branches in spring and kill the beetles, and paint the lowest metre of trunk with Bordeaux paste or lime. Probe fresh holes with wire, treat them with an approved insecticide and seal with mud, following the label.
