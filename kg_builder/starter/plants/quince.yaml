name: quince
kind: crop
category: fruit
scientific_name: Cydonia oblonga
aliases: [quince tree, membrillo]
facts:
  description:
    - Quince is a small deciduous tree with hard, fragrant, yellow fruit.
    - A quince is a pome fruit related to apples and pears, and ripens in autumn. Most are too hard and astringent to eat raw, but the flesh turns soft and pink with long cooking.
  family: Rosaceae
  flowering: Quince flowers in late spring.
  uses: Quinces are cooked for jelly, paste and stews.
  propagation: Quince is grown from hardwood cuttings, layers or grafts.
  planting_time: Plant quince trees while dormant.
  plant_spacing: 4–5 m
  optimal_ph: {text: 6–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–7, credit: FAO EcoCrop}
  optimal_temperature: {text: 10–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–35 °C, credit: FAO EcoCrop}
  hardiness_zone: 5–9
  time_to_bearing: 3–5 years
  height: 3–5 m
  light: Quince needs full sun to ripen.
  water: Water quince deeply in dry summers.
  optimal_rainfall: {text: 700–900 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–1100 mm, credit: FAO EcoCrop}
  soil: Quince likes deep, moist, fertile soil.
  pruning: Prune quince lightly in winter, removing suckers and crowded wood.
  harvest:
    - Pick quinces in autumn when golden and fragrant, before frost.
    - Pick quinces in autumn when golden and fragrant, before hard frost. They stay hard and need cooking. Store them apart from other fruit for up to two or three months.
  storage: Quinces keep for two to three months in a cool place.
  diseases: Quince gets fire blight, leaf blight and brown rot.
  pollination: Quince is usually self-fertile.
  toxicity: Quince flesh is safe to eat, but the pips release cyanide if chewed in quantity.
  companions: Grow clover or another low legume between rows of quince, keeping the ground next to the trunks clear.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young quince trees, with the mulch clear of the trunk.
  origin:
    - Quince comes from the Caucasus and northern Iran.
    - The leading producers of quince today are Turkey and China.
  varieties: Well-known kinds of quince include Smyrna, Champion, Vranja and Pineapple.
  planting_method: Plant grafted quince in a wide hole with the graft well above the soil, then stake, water and mulch it.
  fertilizer: Feed quince with compost and a balanced fertiliser as growth starts each year, going by a soil test.
  lifespan: Quince is a tree that can live for 50 years or more.
  pests: The main pests of quince are codling moth, fruit flies and aphids.
  symptoms: Dark spots and early leaf fall on a quince are leaf blight, worst in wet summers. Rake up the leaves and prune out dead shoots. Grey fuzz on the fruit is natural and rubs off.
  frost_tolerance: Quince is winter hardy when dormant, but a late frost can spoil the flowers or new shoots.
