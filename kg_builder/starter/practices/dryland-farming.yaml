name: dryland farming
kind: practice
category: growing system
aliases: [rainfed farming, dry farming, barani]
facts:
  description:
    - Dryland farming grows crops without irrigation where rain is scarce, using hardy crops such as millet, sorghum, barley and pulses, wide spacing, mulch, early weeding and bunds that hold the rain.
    - Dryland or rainfed farming grows crops on rain alone, so it depends on catching the rain and choosing short, hardy crops.
  water:
    - When drought has beaten a garden or crop, save water for trees and perennials first, then for crops close to harvest. Give up on annuals that stay wilted at dawn or have dried before setting seed, cut them as mulch, and resow something quick when rain returns.
    - To conserve moisture in a rainfed field, plough and sow across the slope, bund the field, open furrows between the rows, and hoe or mulch after rain. Catch the run-off in a farm pond for one life-saving irrigation at flowering.
    - To help a field crop through a dry spell, remove weeds, hoe the surface or mulch it, thin a dense stand and hold back urea until it rains. If there is any water, give it to alternate furrows at flowering or grain filling.
  uses: Crops that need little water include bajra, sorghum, small millets, moth bean, guar, horse gram, sesame and castor in the rainy season, and gram, lentil, mustard, barley, linseed and safflower in winter.
  planting_time: {text: "Plant rainfed crops once about 25–30 mm of rain has fallen within a few days, the soil is wet to a hand's length or more and further rain is forecast. One early shower is often a false start.", conditions: [Africa]}
  varieties:
    - {text: "When a drought or El Niño season is forecast, plant more sorghum, pearl millet, cowpea, bambara nut and cassava, and only early maize. Use basins or tied ridges, mulch, space wider and spread the planting over several dates.", conditions: [Africa]}
    - {text: "In Zimbabwe, natural regions I and II suit maize, tobacco, soya and horticulture, and region III early maize, cotton, groundnut and sunflower. In dry regions IV and V, rely on sorghum, millets, cowpea and livestock.", conditions: [Southern Africa]}
