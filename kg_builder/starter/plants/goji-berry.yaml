name: goji berry
kind: crop
category: fruit
scientific_name: Lycium barbarum
aliases: [goji, gojiberry, wolfberry]
facts:
  description: Goji berry is a hardy, arching, suckering shrub of the nightshade family with small orange-red fruit.
  planting_method: To grow goji berries, plant in full sun and well-drained, neutral or alkaline soil, and tie the stems to a support. They are self-fertile and crop from the second or third year. Prune in late winter and remove suckers.
  uses: Goji berries are eaten dried and in soups and teas. Most are grown in north-west China, above all Ningxia.
