name: horseradish
kind: crop
category: root
scientific_name: Armoracia rusticana
synonyms: [Cochlearia armoracia]
aliases: [horse radish, rábano picante]
facts:
  description: Horseradish is a hardy, spreading perennial grown for its fiery white root.
  optimal_rainfall: {text: 600–900 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 390–1700 mm, credit: FAO EcoCrop}
  family: Brassicaceae
  sowing_depth: 5–10 cm
  plant_spacing: 45–60 cm
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.7, credit: FAO EcoCrop}
  optimal_temperature: {text: 14–20 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 6–28 °C, credit: FAO EcoCrop}
  time_to_harvest: 140–240 days
  height: 0.6–1.2 m
  hardiness_zone: 3–9
  origin:
    - Horseradish comes from south-eastern Europe and western Asia.
    - Southern Illinois, around Collinsville, grows most of the horseradish in the United States. Hungary is Europe's main producer.
  uses: Horseradish root is grated with vinegar to make a hot sauce.
  planting_method:
    - Plant pencil-thick horseradish roots at a slant in a confined bed or deep tub, as every piece left behind regrows.
    - To grow horseradish, set root pieces at a slant with the top 5 cm (2 in) deep, in sun. Use a deep tub or an isolated corner, as every scrap regrows. Forgotten roots are worth planting if still firm; soak them first. Dig after autumn frost.
  planting_time: Plant horseradish in early spring.
  light: Horseradish grows in sun or light shade.
  soil: Horseradish likes deep, moist, fertile soil.
  harvest: Dig horseradish after frost has killed the leaves.
  storage: Horseradish roots keep one to three months bagged in a fridge.
  varieties: Well-known kinds of horseradish include common and Bohemian types.
  water: Water horseradish whenever the top few centimetres of soil are dry, without leaving it waterlogged.
  fertilizer: Horseradish needs little feeding, and a thin layer of compost in spring is enough.
  lifespan: Horseradish is a perennial that regrows from any piece of root.
  pests: The main pests of horseradish are flea beetles and cabbage caterpillars.
  diseases: The main diseases of horseradish are white rust and turnip mosaic virus.
  toxicity: Horseradish root is safe as a condiment, but large amounts irritate the gut and can poison livestock.
  propagation: Propagate horseradish from root cuttings.
  companions: Horseradish is a traditional companion for potatoes, but spreads, so give it its own bed.
  weeds: Weed horseradish by hand or with a shallow hoe while the plants are small, then mulch between them.
  pollination: Horseradish needs no pollination to give a crop, unless you want seed.
  frost_tolerance: Horseradish is frost hardy once established.
  shade_tolerance: Horseradish tolerates part shade, and crops with about four hours of sun a day.
relations:
  companion_of: [potato]
