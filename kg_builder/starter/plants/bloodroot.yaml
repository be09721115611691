name: bloodroot
kind: plant
category: herbaceous
scientific_name: Sanguinaria canadensis
facts:
  description: Bloodroot is a North American woodland plant with brief white flowers in early spring, dying down in summer. Grow it in moist shade. The red sap is poisonous and burns skin.
