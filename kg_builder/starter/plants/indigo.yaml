name: indigo
kind: crop
category: herb
scientific_name: Indigofera tinctoria
facts:
  description: Indigo is a tropical legume shrub whose leaves are fermented to make blue dye, long exported from India. In cool climates, woad or Japanese indigo gives the same colour.
  uses: Indigo dye is made by steeping the leaves in water until they ferment, beating in air until blue pigment settles, and pressing it into cakes. The indigo in today's jeans is nearly all synthetic.
