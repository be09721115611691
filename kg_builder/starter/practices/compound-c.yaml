name: compound c
kind: input
category: fertilizer
facts:
  description: {text: "Compound C is a Zimbabwean basal fertiliser that is richer in potash than Compound D and contains sulphur and boron. Use it at planting for tobacco, potato, tomato and other fruiting vegetables.", conditions: [Southern Africa]}
