name: hydroponic fodder
kind: input
category: feedstuff
aliases: [sprouted fodder, barley fodder]
facts:
  description: Hydroponic fodder is maize or barley sprouted in trays for 7–8 days, giving 5–7 kg of green mat from each kilogram of grain. The gain is water and not dry feed, so it is a costly supplement that does not replace hay. Use untreated seed and discard mouldy mats.
