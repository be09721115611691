name: epimedium
kind: plant
category: herbaceous
scientific_name: Epimedium
aliases: [barrenwort]
facts:
  description: Epimedium is a slow, deer-resistant ground cover for dry shade. Shear off the old leaves in late winter, before the small spring flowers rise.
  shade_tolerance: Epimedium tolerates shade, and suits a spot that gets only a few hours of sun.
