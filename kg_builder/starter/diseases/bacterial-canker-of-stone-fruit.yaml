name: bacterial canker of stone fruit
kind: disease
category: bacterium
aliases: [bacterial canker, canker, gummosis]
hosts: [cherry, plum, apricot, peach, almond, flowering cherry, sour cherry, cherry laurel]
facts:
  description: Bacterial canker is a bark disease that kills branches of cherries and other stone fruit.
  symptoms:
    - Sunken, dark patches of bark ooze amber gum and may smell sour.
    - Branches fail to leaf out or wilt in spring.
    - Leaves get small brown spots that fall out.
    - Sticky, jelly-like sap leaks from a cherry or plum trunk, and the wood under the bark is reddish brown.
  cause: Bacterial canker of stone fruit is caused by Pseudomonas syringae, which enters wounds and leaf scars in cool, wet weather.
  prevention: Prune stone fruit only in dry summer weather and avoid wounding the bark.
  treatment: Cut cankered branches back to healthy wood in dry weather, disinfecting tools between cuts.
relations:
  caused_by: [Pseudomonas syringae]
  controlled_by: [pruning, copper fungicide, resistant varieties]
