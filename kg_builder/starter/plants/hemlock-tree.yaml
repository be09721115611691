name: hemlock tree
kind: plant
category: tree
scientific_name: Tsuga
aliases: [eastern hemlock, canadian hemlock]
facts:
  description: Hemlock trees are graceful, shade-tolerant conifers for cool, moist, acid soil, unrelated to poison hemlock.
  pests: White woolly tufts on hemlock twigs are woolly adelgid, and flat brown or white specks under the needles are elongate scale. Horticultural oil controls both on small trees, and an arborist can treat large ones with dinotefuran, following the label. Trees with most of their needles are worth treating. Do not feed with nitrogen.
  toxicity: The hemlock tree is a conifer unrelated to poison hemlock and is not poisonous. Do not confuse it with yew, which looks similar and kills livestock.
