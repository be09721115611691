name: betel vine
kind: crop
category: plantation
scientific_name: Piper betle
aliases: [betel leaf, betelvine, paan, पान]
facts:
  description: Betel vine is an evergreen tropical climber grown for its glossy, aromatic leaves.
  family: Piperaceae
  optimal_ph: 5.6–7.5
  optimal_temperature: {text: 22–27 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 17–31 °C, credit: FAO EcoCrop}
  time_to_harvest: 4–8 months from planting
  height: 2–4 m on supports
  origin: Betel vine comes from South-East Asia.
  uses: Betel leaves are chewed as paan and used in ceremonies.
  planting_method: Plant betel cuttings with three to five nodes beside live supports or in a shade house.
  planting_time: Plant betel vine in the monsoon or just after it.
  light: Betel vine needs humid shade.
  water: Water betel vine lightly and often, and never let water stand.
  optimal_rainfall: {text: 3000–3700 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 2500–4200 mm, credit: FAO EcoCrop}
  soil: Betel vine likes raised, well-drained loam rich in organic matter.
  frost_tolerance: Betel vine is killed by frost.
  harvest: Pick mature betel leaves with their stalks every two to four weeks.
  diseases: The main diseases of betel vine are foot and leaf rot, anthracnose and bacterial leaf spot.
  varieties: Well-known kinds of betel vine include Bangla, Meetha, Kapoori, Sanchi and Maghai.
  fertilizer: Feed betel vine little and often with manure or oilcake through the growing season.
  lifespan: Betel vine is a perennial climber.
  pests: The main pests of betel vine are mealybugs, scale insects, mites and nematodes.
  toxicity: Betel leaf is chewed and eaten, but chewing it with areca nut or tobacco causes mouth cancer.
  propagation: Propagate betel vine from stem cuttings with three to five nodes.
  pruning: Lower betel vines about once a year, coiling and earthing over the bare stem so that it roots.
  storage: Betel leaves keep one to two weeks in a cool, damp, ventilated basket.
  companions: Betel vine is trained up living supports such as Sesbania, moringa or areca.
  pollination: Betel vine needs no pollination to give a crop, unless you want seed.
