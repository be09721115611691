name: indian hawthorn
kind: plant
category: shrub
scientific_name: Rhaphiolepis indica
facts:
  description: Indian hawthorn is a low evergreen shrub for sun in zones 8–10. Red-rimmed spots and leaf drop are a fungal leaf spot; clear fallen leaves, keep sprinklers off and choose resistant varieties.
