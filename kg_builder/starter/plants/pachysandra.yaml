name: pachysandra
kind: plant
category: herbaceous
scientific_name: Pachysandra terminalis
facts:
  description: Pachysandra is an evergreen ground cover for shade, planted 15–30 cm (6–12 in) apart. Sun yellows it, and brown, dying patches are Volutella blight, helped by thinning and raking out leaves.
