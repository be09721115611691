name: runner bean
kind: crop
category: legume
scientific_name: Phaseolus coccineus
aliases: [scarlet runner, scarlet runner bean]
facts:
  description: Runner bean is a vigorous climber with red or white flowers and long, flat pods.
  plant_spacing: 15–25 cm
  optimal_temperature: 15–24 °C
  time_to_harvest: 70–100 days
  height: 2–4 m
  origin: Runner beans come from the highlands of Mexico and Central America.
  varieties: Well-known runner beans include Scarlet Emperor, Painted Lady and Enorma.
  planting_time: Sow runner beans after the last frost, once the soil is above 12 °C.
  frost_tolerance: Frost kills the tops of runner beans.
  harvest: Pick runner beans every few days at 15–20 cm long, before they turn stringy.
  pollination: Runner beans need bees, and set poorly in hot weather or dry soil.
  lifespan: Runner bean is a tender perennial usually grown as an annual.
relations:
  is_a: [bean]
