name: dryland farming
kind: practice
category: growing system
aliases: [rainfed farming, dry farming]
facts:
  description: Dryland farming grows crops without irrigation where rain is scarce, using hardy crops such as millet, sorghum, barley and pulses, wide spacing, mulch, early weeding and bunds that hold the rain.
  water: When drought has beaten a garden or crop, save water for trees and perennials first, then for crops close to harvest. Give up on annuals that stay wilted at dawn or have dried before setting seed, cut them as mulch, and resow something quick when rain returns.
