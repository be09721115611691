name: hydroponic fodder
kind: input
category: feedstuff
aliases: [sprouted fodder, barley fodder]
facts:
  description: Hydroponic fodder is maize or barley sprouted in trays for 7–8 days, giving 5–7 kg of green mat from each kilogram of grain. The gain is water and not dry feed, so it is a costly supplement that does not replace hay. Use untreated seed and discard mouldy mats.
  uses: Home kits for sprouting barley fodder work, giving a green mat in about a week, but the added weight is water and the mat holds less dry feed than the seed did. Mould is the usual trouble. Treat it as a winter supplement and not a saving.
