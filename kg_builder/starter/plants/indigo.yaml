name: indigo
kind: crop
category: herb
scientific_name: Indigofera tinctoria
facts:
  description: Indigo is a tropical legume shrub whose leaves are fermented to make blue dye, long exported from India. In cool climates, woad or Japanese indigo gives the same colour.
