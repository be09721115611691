name: butternut squash
kind: crop
category: vegetable
scientific_name: Cucurbita moschata
aliases: [butternut, butternut pumpkin]
facts:
  description: Butternut is a pear-shaped winter squash with tan skin and sweet orange flesh.
  optimal_rainfall: {text: 600–1600 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2800 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–40 °C, credit: FAO EcoCrop}
  plant_spacing: 60–100 cm
  row_spacing: 150–250 cm
  time_to_harvest: 90–120 days from sowing
  crop_cycle: {text: 80–140 days, credit: FAO EcoCrop}
  crop_yield: 20–35 t/ha
  uses: Butternut squash is roasted or made into soup.
  varieties: Well-known butternuts include Waltham, Hunter and Honeynut.
  harvest: Cut butternut squash with 5 cm of stalk when evenly tan and hard, before frost.
  yield:
    - A butternut plant typically gives three to six fruits.
    - A butternut squash plant usually ripens three to six fruits, more from small-fruited varieties and only two or three in cool summers. Remove fruit that sets in the last six weeks before frost.
  storage: Cure butternut squash for ten days in warmth, then keep it at 10–15 °C for three to six months.
  toxicity:
    - Butternut squash is safe for people and dogs, but never eat one that tastes very bitter, as it can cause severe vomiting and diarrhoea even when cooked.
    - A butternut squash with one small rotten spot can be eaten at once if you cut well beyond it and the rest is firm and smells fresh, but it will not store. Discard it if it is soft, leaking or mouldy inside. White seed sprouts or dried sap beads are not mould.
  origin: Butternut squash was bred in the United States from a species domesticated in tropical America.
  planting_method: To grow butternut squash, plant after frost in rich soil and full sun, 1–1.5 m apart, or train it up a strong trellis. Water deeply, and allow 100–120 days. Harvest when it is evenly tan with no green lines.
  symptoms: Small butternuts that yellow and drop were not pollinated or are surplus to the vine. Pale green, striped fruit is normal and turns tan as it ripens. Splits follow heavy rain; use those first.
  fertilizer: Butternut squash typically gets 80–120 kg N, 50–80 kg P2O5 and 60–100 kg K2O per hectare; go by a soil test.
  seed_rate: 2–4 kg/ha
relations:
  is_a: [squash]
