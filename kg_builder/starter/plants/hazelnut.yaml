name: hazelnut
kind: crop
category: nut
scientific_name: Corylus avellana
aliases: [hazel, filbert, cobnut, avellana]
facts:
  description:
    - Hazelnut is a suckering shrub or small tree with winter catkins and round nuts.
    - Hazelnuts, filberts and cobnuts are all true nuts of hazel bushes, borne in leafy husks. Turkey grows about two-thirds of the world's crop, and Oregon nearly all of America's.
  family: Betulaceae
  propagation: Hazelnuts are grown from layers or rooted suckers.
  planting_time: Plant hazelnuts while dormant.
  plant_spacing: 4–6 m
  optimal_ph: {text: 6–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 10–24 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–35 °C, credit: FAO EcoCrop}
  hardiness_zone: 4–8
  time_to_bearing: 3–5 years
  height: 3–6 m
  crop_yield: 1–3 t/ha in shell
  light: Hazelnuts crop best in full sun.
  water: Water young hazelnuts in dry summers.
  optimal_rainfall: {text: 900–1100 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 600–1400 mm, credit: FAO EcoCrop}
  soil: Hazelnuts like well-drained loam.
  pruning: Prune hazelnuts in late winter, removing suckers and old stems.
  harvest:
    - Gather hazelnuts in early autumn as the husks yellow and the nuts fall.
    - Hazelnuts ripen in late summer and early autumn. In Oregon they are left to fall and are swept up by machine, while on Turkey's steep hillsides they are picked by hand.
  pests: Hazelnut pests include squirrels, nut weevil and bud mite.
  diseases: Eastern filbert blight and bacterial blight are the main hazelnut diseases.
  pollination: Hazelnuts are wind-pollinated and need a second, compatible variety.
  companions: Clover or another low legume can grow between rows of hazelnut, but keep it clear of the trunks and mow it close well before the nuts fall.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young hazelnut trees, with the mulch clear of the trunk.
  origin:
    - Hazelnut comes from Europe and western Asia.
    - Most of the world's hazelnut crop is grown in Turkey.
    - Turkey grows about two-thirds of the world's hazelnuts, along the Black Sea coast, and Oregon nearly all of those in the United States. Filbert and cobnut are other names for the same nut.
  uses:
    - Hazelnut is grown for its nuts, and for poles when coppiced.
    - Hazelnuts are about 60% fat, mostly monounsaturated, and rich in vitamin E. Most of the crop goes into chocolate, praline and spreads.
  varieties: Well-known kinds of hazelnut include Barcelona, Jefferson, Tonda Gentile and Kentish Cob.
  planting_method:
    - Plant hazelnut in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
    - To grow hazelnuts at home, plant two compatible, blight-resistant varieties 4–5 m apart, as they are wind-pollinated. Remove surplus suckers, and expect nuts in three to five years. Pick as the husks yellow, ahead of the squirrels.
  fertilizer: Feed hazelnut with compost and a balanced fertiliser as growth starts each year, going by a soil test.
  lifespan: Hazelnut is a shrub or small tree that crops for 40 years or more.
  toxicity: Hazelnuts are safe for most people, but can cause severe reactions in those with a nut allergy.
  storage: Dry hazelnuts well, and they keep for about a year in the shell somewhere cool.
  symptoms: Empty hazelnuts come from poor pollination or drought, and ones with a neat round hole from nut weevil. Plant a second variety, water in summer and clear fallen nuts.
  frost_tolerance: Hazelnut is winter hardy when dormant, but a late frost can spoil the flowers or new shoots.
  shade_tolerance: Hazelnut tolerates light shade, though the crop is smaller and later than in full sun.
  temperature: Hazelnuts grow best in a mild, moist temperate climate near the sea, with cool summers and no severe cold when they flower in late winter.
  reproduction: Hazel is pollinated by wind, from yellow male catkins to tiny red female flowers. The nuts are dispersed by squirrels, mice and jays, which bury them.
