name: mulch
kind: input
category: amendment
aliases: [mulching, wood chip, woodchip, straw mulch, bark mulch, plastic mulch, mulching sheet, mulching paper, मल्चिंग, acolchado]
facts:
  description: Mulch is a layer of straw, leaves, bark, compost or plastic laid on top of the soil.
  uses: Mulch keeps soil moist, holds down weeds, evens out soil temperature and stops rain splashing disease onto leaves.
  varieties:
    - Use straw, shredded leaves or compost to mulch vegetables, and wood chips or bark around trees and shrubs.
    - Black plastic mulch warms soil and stops weeds, while silver-on-black keeps it cooler and repels aphids and thrips.
  soil:
    - Spread organic mulch 5–8 cm deep on moist, weeded soil, and keep it 5–15 cm clear of stems and trunks.
    - Leave wood mulch on the surface, as it ties up nitrogen if dug in.
    - One cubic metre of mulch covers about 13 m² at 7.5 cm deep.
    - Mushrooms and mould on wood mulch are a normal part of rotting and do not harm plants.
  planting_time: Mulch in spring once the soil has warmed, and pull it aside to sow seed.
  weeds: Cardboard under mulch smothers most weeds, whereas hay and badly threshed straw bring in seeds.
  toxicity: Cocoa shell mulch is poisonous to dogs.
