name: zucchini
kind: crop
category: vegetable
scientific_name: Cucurbita pepo
aliases: [courgette, marrow, baby marrow, zuchini, calabacín, 西葫芦]
facts:
  description: Zucchini is a bushy summer squash picked while young and tender.
  seed_rate: 3–6 kg/ha
  plant_spacing: 60–90 cm
  row_spacing: 90–150 cm
  optimal_temperature: 18–27 °C
  time_to_harvest: 45–60 days from sowing
  crop_yield: 20–45 t/ha
  height: 0.5–0.9 m
  origin: Zucchini was bred in Italy from American squashes.
  varieties: Well-known zucchinis include Black Beauty, Defender, Cocozelle and Gold Rush.
  pruning: Cut old or mildewed lower leaves off zucchini to let air in.
  harvest: Cut zucchini at 15–20 cm long, every day or two, to keep the plant cropping.
  storage: Zucchini keeps about a week in a fridge.
  container: Grow one zucchini plant in a pot of 40 litres or more.
relations:
  is_a: [squash]
