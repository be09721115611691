name: shea
kind: crop
category: oilseed
scientific_name: Vitellaria paradoxa
facts:
  description: Shea is a tree of the African savanna whose kernels give shea butter, used in cooking, cosmetics and chocolate. Trees take 10–20 years to bear. Nigeria, Mali, Burkina Faso and Ghana are leading producers.
  harvest: Shea butter is made by gathering the fallen fruit, boiling and drying the nuts, roasting and grinding the kernels and kneading the paste with water. Nigeria, Mali, Burkina Faso and Ghana are the main producers.
