name: zucchini
kind: crop
category: vegetable
scientific_name: Cucurbita pepo
aliases: [courgette, marrow, baby marrow, zuchini, calabacín, 西葫芦]
facts:
  description: Zucchini is a bushy summer squash picked while young and tender.
  optimal_rainfall: {text: 600–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2800 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 5.5–6.8, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.3, credit: FAO EcoCrop}
  seed_rate: 3–6 kg/ha
  plant_spacing: 60–90 cm
  row_spacing: 90–150 cm
  optimal_temperature: {text: 17–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 6–40 °C, credit: FAO EcoCrop}
  time_to_harvest: 45–60 days from sowing
  crop_cycle: {text: 40–100 days, credit: FAO EcoCrop}
  crop_yield: 20–45 t/ha
  height: 0.5–0.9 m
  origin: Zucchini was bred in Italy from American squashes.
  varieties: Well-known zucchinis include Black Beauty, Defender, Cocozelle and Gold Rush.
  pruning: Cut old or mildewed lower leaves off zucchini to let air in.
  harvest: Cut zucchini at 15–20 cm long, every day or two, to keep the plant cropping.
  storage: Zucchini keeps about a week in a fridge.
  container: Grow one zucchini plant in a pot of 40 litres or more.
  toxicity: Zucchini is safe for people and dogs, but never eat one that tastes very bitter, as it can cause severe vomiting and diarrhoea even when cooked.
  planting_method: Sow two or three zucchini seeds per spot in warm soil enriched with compost, and thin to the strongest one or two.
relations:
  is_a: [squash]
