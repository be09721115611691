name: compound d
kind: input
category: fertilizer
aliases: [d compound, maizefert]
facts:
  description: {text: "Compound D is the usual basal fertiliser for maize and other cereals, about 7:14:7 in Zimbabwe and 10:20:10 in Zambia, with sulphur. Apply it at planting, 5 cm beside and below the seed, to build roots.", conditions: [Southern Africa]}
  uses: {text: "Compound D is a poor top dressing, because it has little nitrogen and its phosphorus hardly moves into the soil. Use it at planting, and top-dress with ammonium nitrate or urea.", conditions: [Southern Africa]}
