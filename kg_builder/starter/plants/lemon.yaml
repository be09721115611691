name: lemon
kind: crop
category: fruit
scientific_name: Citrus limon
synonyms: [Citrus × limon]
aliases: [lemon tree, assam lemon, nimbu, नींबू, limón, limonero, 柠檬]
facts:
  description: Lemon is a small, often thorny evergreen citrus tree with sour yellow fruit.
  optimal_rainfall: {text: 1000–2300 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–4000 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 6.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–28 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 12–36 °C, credit: FAO EcoCrop}
  family: Rutaceae
  flowering: Lemon trees can flower several times a year, most heavily in spring.
  varieties: Eureka and Lisbon are the standard lemons, and Meyer is a sweeter, compact hybrid that suits pots.
  propagation: Lemons are grown by budding, cuttings or air layering; fresh pips sprout in two to six weeks but take many years to fruit.
  plant_spacing: 4–6 m
  height: 3–6 m, or 1–2 m in a pot
  spread: 3–5 m
  crop_yield: 15–40 t/ha
  frost_tolerance: Lemon trees are damaged at about -2 °C, so bring potted ones inside before frost.
  harvest: Pick lemons six to nine months after flowering, when yellow and heavy.
  storage: Lemons keep for about a month in the fridge, and for several months at 10–13 °C in humid air.
  pollination: Lemons are self-fertile; indoors, brushing the flowers helps fruit to set.
  toxicity: Lemon fruit is safe for people, but the peel, oil and leaves can upset dogs and cats.
  light: A lemon tree needs six to eight hours of direct sun a day, and the brightest window or a grow light indoors.
  water: Water a lemon tree deeply when the top 5 cm of soil is dry, about weekly in warm weather, and never leave its pot standing in water.
  soil: Lemon grows best in well-drained sandy loam, or a gritty citrus mix in pots.
  fertilizer: Feed a lemon tree with a nitrogen-rich citrus fertiliser containing magnesium, iron and zinc, three times between early spring and late summer, or monthly in a pot.
  origin:
    - Lemon comes from South Asia, where it arose as a hybrid of citron and sour orange.
    - The leading producers of lemon today are India, Mexico, China, Turkey and Argentina.
  planting_method: Plant a lemon tree in a sunny, well-drained spot with the root ball slightly high and any graft well above the soil, then water it deeply.
relations:
  is_a: [citrus]
