name: gunnera
kind: plant
category: herbaceous
scientific_name: Gunnera manicata
aliases: [giant rhubarb, dinosaur food]
facts:
  description: Gunnera or giant rhubarb is a bog plant with prickly leaves up to 2 m across. The plant is unrelated to rhubarb, and its sale is banned as invasive in the UK and Ireland.
  planting_method: To grow gunnera, give it rich, always wet soil and mild summers, and cover the crown in winter. Gunnera collapses in sustained heat above about 30 °C (86 °F), so it rarely survives in places like Texas; elephant ears give a similar look there. Check the law first, as planting it is restricted in the UK, the EU and New Zealand.
