name: agarwood
kind: plant
category: tree
scientific_name: Aquilaria malaccensis
aliases: [agar tree, sanchi tree]
facts:
  description: Agarwood is a tree of humid Asia that forms fragrant resinous wood only after wounding and fungal infection.
  planting_method: To grow agarwood, plant seedlings 2.5–3 m apart with the rains on well-drained, acid upland. Trees are inoculated at about seven to eight years and harvested some years later. Resin yield is uncertain and trade is regulated.
  uses: Agarwood, or oud, is the dark, resinous wood that Aquilaria trees of South and South-East Asia form when wounded. It is burnt as incense and distilled for perfume.
