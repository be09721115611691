name: compound l
kind: input
category: fertilizer
facts:
  description: {text: "Compound L is a Zimbabwean basal fertiliser high in phosphorus, with sulphur and boron. The mix is made for cotton and also suits sunflower and soya; band it beside the seed at planting.", conditions: [Southern Africa]}
