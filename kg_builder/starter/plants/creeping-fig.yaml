name: creeping fig
kind: plant
category: climber
scientific_name: Ficus pumila
facts:
  description: Creeping fig is a self-clinging evergreen for mild climates. Clip it several times a year, as it damages paint, wood and mortar. Indoors it drops its leaves if it ever dries out.
