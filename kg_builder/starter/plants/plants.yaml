name: plants
kind: plant
category: herbaceous
facts:
  description: Plants are living things that make their own food from light, water and air, and take up nutrients through their roots.
