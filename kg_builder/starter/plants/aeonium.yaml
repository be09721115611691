name: aeonium
kind: plant
category: houseplant
scientific_name: Aeonium
facts:
  description: Aeoniums are rosette succulents on stalks that grow in the cool months. In summer they close up and drop leaves, which is normal dormancy, so water lightly. Cut and reroot leggy heads in autumn or spring.
