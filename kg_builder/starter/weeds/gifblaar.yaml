name: gifblaar
kind: weed
category: woody weed
scientific_name: Dichapetalum cymosum
aliases: [umkauzaan]
facts:
  description: Gifblaar is a low southern African shrub of sandy veld that sprouts before the rains, when little else is green.
  symptoms: Gifblaar forms patches of bright green leaves with looped veins, rising from a huge underground stem.
  control: Fence off gifblaar patches in spring and autumn, since digging rarely kills the plant.
  toxicity: Gifblaar stops the heart of cattle, sheep and goats, which drop dead within a day, often after drinking or running. Move the herd off slowly, keep it quiet and call a vet at once.
