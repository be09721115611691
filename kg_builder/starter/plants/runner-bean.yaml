name: runner bean
kind: crop
category: legume
scientific_name: Phaseolus coccineus
aliases: [scarlet runner, scarlet runner bean]
facts:
  description: Runner bean is a vigorous climber with red or white flowers and long, flat pods.
  optimal_rainfall: {text: 800–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–2600 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 5.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5–8.2, credit: FAO EcoCrop}
  plant_spacing: 15–25 cm
  optimal_temperature: {text: 12–26 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–30 °C, credit: FAO EcoCrop}
  time_to_harvest: 70–100 days
  height: 2–4 m
  origin: Runner beans come from the highlands of Mexico and Central America.
  varieties: Well-known runner beans include Scarlet Emperor, Painted Lady and Enorma.
  planting_time: Sow runner beans after the last frost, once the soil is above 12 °C.
  frost_tolerance: Frost kills the tops of runner beans.
  harvest: Pick runner beans every few days at 15–20 cm long, before they turn stringy.
  pollination: Runner beans need bees, and set poorly in hot weather or dry soil.
  lifespan:
    - Runner bean is a tender perennial usually grown as an annual.
    - Runner beans are tender perennials with a tuberous root. In mild areas they may reshoot after winter under a thick mulch, or the roots can be stored frost-free like dahlias.
  toxicity: Raw or undercooked runner bean seeds cause severe vomiting in people and animals; soak dry beans, boil them hard for at least ten minutes and cook until soft.
  yield: Runner beans give about 2–5 kg of pods per metre of row.
  planting_method: To grow runner beans, sow after frost, 15–20 cm apart, at the foot of 2.4 m canes in soil with plenty of compost. Guard against slugs, water heavily from flowering and pick at 15–20 cm, before the pods go stringy.
  symptoms: Runner bean flowers drop without setting because of dry roots, hot nights or few bees. Soak the soil twice a week and mulch; misting the flowers does not help. Pods usually set once the weather cools.
  drought_tolerance: Runner bean is sensitive to drought, above all at flowering and as the crop fills.
relations:
  is_a: [bean]
