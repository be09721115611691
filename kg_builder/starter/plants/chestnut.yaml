name: chestnut
kind: crop
category: nut
scientific_name: Castanea
synonyms: [Castanea sativa]
aliases: [sweet chestnut, chestnut tree, castaño, 板栗]
facts:
  description:
    - Chestnut is a large deciduous tree with starchy nuts in spiny burs.
    - Sweet chestnuts grow two or three together inside a very prickly burr, and fall in autumn. Horse chestnuts (conkers) have a husk with a few short spikes, and are poisonous.
  family: Fagaceae
  propagation:
    - Chestnuts are grafted, or grown from fresh nuts kept moist and cold over winter.
    - To grow a sweet chestnut from a nut, keep it fresh and moist in the fridge over winter, then sow it on its side in a deep pot. Dried nuts die. Two trees are needed for a crop.
  planting_time: Plant chestnuts while dormant.
  plant_spacing: 9–12 m
  optimal_ph: {text: 5–6, credit: FAO EcoCrop}
  absolute_ph: {text: 4–7, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–30 °C, credit: FAO EcoCrop}
  hardiness_zone: 5–8
  time_to_bearing: 3–8 years
  height: 12–30 m
  light: Chestnuts need full sun.
  water: Water young chestnuts in dry spells.
  optimal_rainfall: {text: 900–1300 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–1600 mm, credit: FAO EcoCrop}
  soil: Chestnuts need acid, well-drained soil.
  harvest: Gather chestnuts every day or two as they fall.
  storage: Fresh chestnuts are perishable and keep for one to two months in the fridge.
  pests: Weevils and gall wasp are the main chestnut pests.
  diseases: Chestnut blight and Phytophthora root rot are the main chestnut diseases.
  toxicity: Sweet chestnuts are edible, but the unrelated horse chestnut is poisonous.
  pollination: Chestnuts need a second variety or seedling nearby.
  companions: Clover or another low legume can grow between rows of chestnut, but keep it clear of the trunks and mow it close well before the nuts fall.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young chestnut trees, with the mulch clear of the trunk.
  origin:
    - Chestnut comes from southern Europe, East Asia and eastern North America.
    - Most of the world's chestnut crop is grown in China.
  uses:
    - Chestnut is grown for its starchy nuts and durable timber.
    - Unlike other nuts, chestnuts are starchy and low in fat, with about 245 calories per 100 g roasted, and contain vitamin C. Chestnuts are roasted, candied or ground into gluten-free flour.
  varieties: Well-known kinds of chestnut include European, Chinese, Japanese and American chestnuts and hybrids such as Colossal.
  planting_method: Plant chestnut in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
  fertilizer: Feed chestnut with compost and a balanced fertiliser as growth starts each year, going by a soil test.
  lifespan:
    - Chestnut is a tree that can live for centuries.
    - Sweet chestnut trees can live 500 years or more. The American chestnut was almost wiped out by blight in the first half of the twentieth century.
  pruning: Prune chestnut in dry weather while young, to form one strong leader.
  frost_tolerance: Chestnut is winter hardy when dormant, but a late frost can spoil the flowers or new shoots.
  temperature: Sweet chestnuts grow best in a mild temperate climate with warm summers, on deep, acid, well-drained soil. The trees fail on chalk or wet clay.
