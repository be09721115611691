name: lichen
kind: plant
category: herbaceous
facts:
  description: Grey-green, white or yellow crusty or leafy patches on the bark of trees and shrubs are lichen. Lichen is harmless, takes nothing from the plant and need not be removed. A heavy coat on a thin shrub only shows that it is growing slowly for some other reason.
  symptoms: Grey-green, yellow or orange crusts on bark are lichens and do the tree no harm. Heavy growth on a thin shrub only shows that it is growing slowly, so look for poor soil, shade or drought.
