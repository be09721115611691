name: plastic mulching
kind: practice
category: crop care
aliases: [mulch film]
facts:
  description: Plastic mulching covers raised beds with film to stop weeds, save water and keep fruit clean.
  planting_method: To lay mulching paper, shape and manure the beds, place the drip line, stretch the film and bury its edges, then cut planting holes. Use 25–30 micron film for vegetables and about 100 micron for orchards. Silver-on-black repels insects; black warms the soil.
