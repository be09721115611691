name: pachysandra
kind: plant
category: herbaceous
scientific_name: Pachysandra terminalis
facts:
  description: Pachysandra is an evergreen ground cover for shade, planted 15–30 cm (6–12 in) apart. Sun yellows it, and brown, dying patches are Volutella blight, helped by thinning and raking out leaves.
  symptoms: Brown, ringed blotches and dying patches in pachysandra are Volutella blight. Remove infected stems when dry, thin the bed, clear fallen leaves and avoid overhead watering. Overall yellowing usually means too much sun.
  shade_tolerance: Pachysandra tolerates shade, and suits a spot that gets only a few hours of sun.
