name: vanilla
kind: crop
category: spice
scientific_name: Vanilla planifolia
synonyms: [Vanilla fragrans]
aliases: [vanilla orchid, vanilla bean, vainilla]
facts:
  description: Vanilla is a climbing tropical orchid grown for its fragrant cured pods.
  family: Orchidaceae
  plant_spacing: 150–200 cm
  row_spacing: 250–300 cm
  optimal_ph: {text: 5.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 21–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–33 °C, credit: FAO EcoCrop}
  time_to_bearing: 3–4 years
  time_to_harvest: 7–9 months from pollination
  longevity: 10–15 years in production
  origin: Vanilla comes from Mexico and Central America.
  uses: Cured vanilla pods flavour sweets, ice cream and drinks.
  planting_method: Plant vanilla cuttings about 1 m long in leaf mulch beside a support, and loop the vines within reach.
  light: Vanilla needs about half shade.
  water: Vanilla needs humid air and moist mulch, with a drier spell to bring on flowers.
  optimal_rainfall: {text: 2000–2500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 1500–3000 mm, credit: FAO EcoCrop}
  frost_tolerance: Vanilla is killed by frost.
  pollination: Hand-pollinate each vanilla flower on the morning that it opens, as it lasts only a day.
  harvest: Pick vanilla pods when their tips turn yellow, then scald, sweat and slowly dry them.
  diseases: Fusarium root and stem rot is the main disease of vanilla.
