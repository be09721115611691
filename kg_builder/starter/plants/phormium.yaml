name: phormium
kind: plant
category: herbaceous
scientific_name: Phormium tenax
aliases: [new zealand flax]
facts:
  description: Phormium is a sword-leaved evergreen for sun in mild areas. Cut dead leaves off at the base, and divide it in spring. After a hard winter, wait, as it often regrows from the roots.
