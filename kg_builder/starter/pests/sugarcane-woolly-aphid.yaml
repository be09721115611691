name: sugarcane woolly aphid
kind: pest
category: insect
scientific_name: Ceratovacuna lanigera
aliases: [lokri mava]
hosts: [sugarcane]
facts:
  description: The sugarcane woolly aphid is a white, waxy aphid that builds up in dense cane in humid, cloudy weather.
  symptoms: Woolly aphid coats the undersides of sugarcane leaves with white wool, and the leaves below turn black with sooty mould.
  treatment: To control woolly aphid in sugarcane, plant in wide rows, avoid excess urea, remove the first infested leaves and protect its predators Dipha and Micromus. If they are absent, spray the patches with thiamethoxam, following the label.
