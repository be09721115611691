name: rutabaga
kind: crop
category: root
scientific_name: Brassica napus subsp. rapifera
synonyms: [Brassica napus var. napobrassica]
aliases: [swede, swedish turnip, neep]
facts:
  description: Rutabaga is a hardy root crop, larger and sweeter than turnip, with yellow flesh.
  optimal_rainfall: {text: 700–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1700 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 5.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.8–7.8, credit: FAO EcoCrop}
  sowing_depth: 1–2 cm
  plant_spacing: 15–25 cm
  row_spacing: 40–60 cm
  optimal_temperature: {text: 14–24 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 90–150 days from sowing
  crop_yield: 30–60 t/ha
  origin: Rutabaga arose in northern Europe as a cross between cabbage and turnip.
  uses: Rutabaga is mashed, roasted or stewed, and grazed by sheep and cattle.
  varieties: Well-known rutabagas include Laurentian, Marian and American Purple Top.
  planting_method:
    - Sow rutabaga directly and thin it early.
    - To grow swedes (rutabagas), sow direct in late spring to midsummer, about 100 days before the first frost, and thin to 20–25 cm. Water evenly and lift after frost has sweetened them.
  planting_time: Sow rutabaga from late spring to midsummer so that it matures in cool weather.
  fertilizer: Give rutabaga compost and little nitrogen; brown hearts point to a lack of boron.
  harvest: Lift rutabagas at 10–15 cm across, ideally after a light frost.
  storage: Rutabagas keep four to six months just above 0 °C in damp air.
  height: 0.3–0.6 m
  lifespan: Rutabaga is a biennial that is grown as an annual.
  toxicity: Rutabaga is safe for people, but bring livestock onto it gradually, as large amounts cause bloat and anaemia.
  frost_tolerance: Rutabaga is frost hardy once established.
relations:
  is_a: [brassica]
