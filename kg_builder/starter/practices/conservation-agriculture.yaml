name: conservation agriculture
kind: practice
category: growing system
aliases: [Pfumvudza, Intwasa, conservation farming, planting basins, zai pit]
facts:
  description: Conservation agriculture combines little or no ploughing, a permanent mulch and crop rotation, to save water and soil. Weeding is heavier at first, and yields rise over several seasons.
  planting_method: {text: "A Pfumvudza plot in Zimbabwe is 16 × 39 m, with basins about 15 cm deep dug before the rains at 75 × 60 cm. Put manure or basal fertiliser in each, sow three maize seeds and thin to two, mulch thickly, and weed and top-dress on time.", conditions: [Southern Africa]}
