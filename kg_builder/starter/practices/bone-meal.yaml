name: bone meal
kind: input
category: fertilizer
aliases: [bonemeal]
facts:
  description: Bone meal is ground, steamed bone, with about 3% nitrogen, 15–20% phosphate and much calcium.
  uses: Bone meal is a slow source of phosphorus for bulbs, trees and root crops.
  fertilizer: Mix about 50–100 g of bone meal per m² into the root zone at planting, if a soil test shows low phosphorus.
  ph: Bone meal releases little phosphorus in soil above pH 7.
  toxicity: Bone meal attracts dogs, and eating a lot can block their gut.
relations:
  is_a: [fertilizer]
