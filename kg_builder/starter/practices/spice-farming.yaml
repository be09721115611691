name: spice farming
kind: practice
category: growing system
aliases: [spice crops, spice cultivation]
facts:
  description: {text: "In India, the spices to grow depend on climate: black pepper, cardamom, nutmeg, clove and cinnamon suit humid hills and coasts; ginger and turmeric warm, rainy areas; and chilli, coriander, cumin, fennel, fenugreek and garlic drier plains. The Spices Board and state horticulture offices advise on planting material.", conditions: [South Asia]}
