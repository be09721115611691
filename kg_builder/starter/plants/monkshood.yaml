name: monkshood
kind: plant
category: herbaceous
scientific_name: Aconitum
facts:
  description: Monkshood is a tall perennial with hooded blue flowers for moist part shade. Every part is deadly if eaten and the sap can be absorbed through skin, so wear gloves and keep it away from food crops, children and animals.
