name: lady's mantle
kind: plant
category: herbaceous
scientific_name: Alchemilla mollis
facts:
  description: Lady's mantle is an easy perennial with scalloped leaves and lime-green flowers, for sun or part shade. Shear it after flowering to get fresh leaves and stop it seeding.
