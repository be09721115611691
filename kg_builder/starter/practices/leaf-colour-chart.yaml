name: leaf colour chart
kind: input
category: treatment
aliases: [LCC]
facts:
  description: A leaf colour chart is a strip of green shades used to decide when paddy, wheat or maize needs urea.
  fertilizer: From two weeks after transplanting paddy until flowering, match the top full leaf of ten plants against the leaf colour chart each week, in your own shade. If six or more are paler than shade 4, top-dress about 25 kg urea per acre.
