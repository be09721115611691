name: dichondra
kind: plant
category: herbaceous
scientific_name: Dichondra
facts:
  description: Dichondra is a creeping plant with kidney-shaped leaves. The green kind makes a lawn substitute in mild climates, and Silver Falls trails from baskets in sun and dryish soil.
