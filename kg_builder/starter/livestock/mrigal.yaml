name: mrigal
kind: livestock
category: fish
scientific_name: Cirrhinus mrigala
facts:
  description: Mrigal is a bottom-feeding Indian major carp, stocked at about 30% with catla and rohu. It reaches about 600–800 g in a year and does not breed in ponds.
