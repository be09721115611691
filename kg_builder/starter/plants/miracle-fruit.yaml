name: miracle fruit
kind: crop
category: fruit
scientific_name: Synsepalum dulcificum
facts:
  description: Miracle fruit is a West African shrub whose berry makes sour food taste sweet for up to an hour. Grow it warm and humid, in part shade and acid mix, with rainwater.
