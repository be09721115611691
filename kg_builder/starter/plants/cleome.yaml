name: cleome
kind: plant
category: flower
scientific_name: Cleome houtteana
facts:
  description: Cleome is a prickly annual 1–1.5 m tall with spidery pink or white flowers. Sow it on the surface in sun after frost. Remove the pods unless you want it to self-seed.
  frost_tolerance: Cleome is frost tender, so sow or plant it out only after the last frost.
