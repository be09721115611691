name: fertiliser microdosing
kind: practice
category: soil care
aliases: [microdosing]
facts:
  description: {text: "Microdosing is placing a bottle cap of fertiliser, about 2–6 g, beside each planting station instead of broadcasting it. The method gives the best return from one bag on millet, sorghum or maize in dry areas, especially with manure.", conditions: [Africa]}
