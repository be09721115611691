name: olive
kind: crop
category: fruit
scientific_name: Olea europaea
aliases: [olive tree, jaitun, olivo, aceituna]
facts:
  description:
    - Olive is a slow-growing evergreen Mediterranean tree with grey-green leaves and oily fruit.
    - Olives are stone fruits; green ones are unripe and black ones ripe. They are too bitter to eat from the tree and must be cured. About 5–6 kg make a litre of oil, and the trees can live for over a thousand years.
  family: Oleaceae
  uses:
    - Olives are pressed for oil or cured in brine, being too bitter to eat raw.
    - Extra virgin olive oil is pressed from olives without heat or solvents and has no more than 0.8% free acidity. Light or pure olive oil is mostly refined. About 5–7 kg of olives make a litre.
    - Olive oil is about 73% monounsaturated fat, with vitamin E and polyphenols, and is linked with good heart health. Table olives are high in salt from their brine.
  propagation: Olives are grown from semi-ripe cuttings or grafts.
  planting_time: Plant olives in spring.
  plant_spacing: 5–8 m
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5.3–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–34 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–40 °C, credit: FAO EcoCrop}
  hardiness_zone: 8–10
  time_to_bearing: 3–7 years
  height: 4–12 m
  crop_yield: 2–12 t/ha
  light: Olives need full sun.
  water: Established olives stand drought, but potted ones need water whenever the top few centimetres dry.
  optimal_rainfall: {text: 400–700 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 200–1200 mm, credit: FAO EcoCrop}
  soil: Olives need sharp drainage and tolerate poor, stony soil.
  frost_tolerance: Olive trees are damaged below about -8 °C.
  pruning: Prune olives in spring to open the centre.
  harvest:
    - Pick olives in autumn for green fruit, or later for black.
    - Olives are harvested from autumn to early winter, by hand or by raking or shaking them on to nets. For oil they are crushed to a paste and spun within a day or so; about 5–7 kg give a litre.
  pests: The main olive pests are olive fruit fly and scale insects.
  diseases: Olives get peacock spot, olive knot, verticillium wilt and Xylella.
  pollination: Olives are wind-pollinated and crop better with a second variety.
  lifespan:
    - Olive trees can live for many centuries.
    - Olive trees commonly live for several hundred years, and some round the Mediterranean are thought to be over 1,000 years old and still bear fruit.
  companions: Grow clover or another low legume between rows of olive in winter, and mow it in spring before it competes for water.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young olive trees, with the mulch clear of the trunk.
  origin:
    - Olive comes from the eastern Mediterranean.
    - Most of the world's olive crop is grown in the Mediterranean countries, above all Spain.
  varieties: Well-known kinds of olive include Arbequina, Picual, Frantoio, Koroneiki, Kalamata and Manzanilla.
  planting_method: Plant olive in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
  fertilizer: Feed olive with compost and a balanced fertiliser as growth starts each year, going by a soil test.
  toxicity: The olive tree is not poisonous to people, dogs, cats or horses, but raw olives are too bitter to eat until cured.
  storage: Press olives within a day or two of picking or cure them in brine, and keep the oil cool and dark.
  container:
    - A potted olive needs full sun, gritty loam-based mix and watering when the top 5 cm is dry. It drops leaves if waterlogged, parched or kept in a warm, dim room. Overwinter it cool and bright, protected below about -5 °C (23 °F).
    - An olive tree in a pot needs full sun, gritty mix and a soak when the top 5 cm (2 in) is dry. Yellow, dropping leaves mean wet roots or too little light, and crisp ones drought. White fluff on the twigs is psyllid or mealybug, which can be washed off.
  symptoms: An olive tree with no fruit is usually young, indoors, or missing the two cool winter months that it needs to flower; many also crop better with a second variety. Old leaves yellow and drop naturally in spring.
  drought_tolerance: Olive is drought tolerant once established, but yields more with water in long dry spells.
  shade_tolerance: Olive does not tolerate shade, and crops poorly with less than six hours of sun.
  temperature: "Olives need a Mediterranean climate: hot, dry summers and mild winters that are cool enough to trigger flowering. The trees stand drought and stony soil but are damaged below about -7 °C."
  reproduction: Wild olive seeds are dispersed by birds that eat the fruit. Orchard olives are reproduced from cuttings or grafts, since seedlings do not come true.
