name: pistachio
kind: crop
category: nut
scientific_name: Pistacia vera
aliases: [pista, पिस्ता, pistacho]
facts:
  description:
    - Pistachio is a small Central Asian nut tree that needs cold winters and long, hot, dry summers.
    - A pistachio is the seed of a stone fruit that grows in clusters on a desert tree, and its shell splits naturally as it ripens. Male and female trees are separate.
  family: Anacardiaceae
  propagation: Pistachios are budded onto seedling rootstocks.
  planting_time: Plant pistachios in late winter or spring.
  plant_spacing: 5–7 m
  optimal_ph: {text: 7–8, credit: FAO EcoCrop}
  absolute_ph: {text: 6–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 25–35 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 12–40 °C, credit: FAO EcoCrop}
  hardiness_zone: 7–10
  time_to_bearing: 5–8 years
  height: 5–10 m
  light: Pistachios need full sun.
  water: Pistachios stand drought but need deep summer watering to fill the nuts.
  optimal_rainfall: {text: 400–700 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 250–1100 mm, credit: FAO EcoCrop}
  soil: Pistachios need deep, well-drained soil and tolerate some salt.
  harvest:
    - Harvest pistachios when the hulls loosen, and hull and dry them within a day.
    - Pistachios are harvested in early autumn by shaking the trees over catching frames. The hulls are removed within a day to prevent staining, and the nuts are dried and usually roasted.
  pests: Navel orangeworm and plant bugs attack pistachios.
  diseases: Pistachios get verticillium wilt and shoot blight.
  pollination: Pistachios are wind-pollinated and need about one male tree to every 10–20 females.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young pistachio trees, with the mulch clear of the trunk.
  origin:
    - Pistachio comes from Iran and Central Asia.
    - Most of the world's pistachio crop is grown in the United States, Iran and Turkey.
  uses:
    - Pistachio is grown for its nuts.
    - Pistachios have about 560 calories and 20 g of protein per 100 g, and are rich in vitamin B6 and potassium. The kernel is green because it contains chlorophyll.
  varieties: Well-known kinds of pistachio include the female Kerman and Golden Hills, with Peters or Randy as males.
  planting_method: Plant grafted pistachio in a wide hole with the graft well above the soil, then stake, water and mulch it.
  fertilizer: Feed pistachio with compost and a balanced fertiliser as growth starts each year, going by a soil test.
  lifespan:
    - Pistachio is a tree that can crop for over a century.
    - Pistachio trees can live for 300 years. They reach full bearing at about 15–20 years, and crop heavily only every other year.
  toxicity: Pistachios are safe for most people, but can cause severe nut allergy, and mouldy ones may carry aflatoxin.
  pruning: Prune pistachio in winter, to an open vase shape.
  storage: Hull and dry pistachios within a day of picking, then keep them airtight and cool.
  drought_tolerance: Pistachio is drought tolerant once established, but yields more with water in long dry spells.
  temperature: Pistachios need a desert-like climate with long, hot, dry summers and cold winters. California's San Joaquin Valley grows nearly all the United States crop.
