name: crown of thorns
kind: plant
category: houseplant
scientific_name: Euphorbia milii
facts:
  description: Crown of thorns is a spiny succulent that flowers most of the year in a sunny window. Water when the top of the soil is dry; it drops leaves if too dry, wet or cold. The milky sap irritates skin and eyes.
