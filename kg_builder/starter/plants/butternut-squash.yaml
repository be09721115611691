name: butternut squash
kind: crop
category: vegetable
scientific_name: Cucurbita moschata
aliases: [butternut, butternut pumpkin]
facts:
  description: Butternut is a pear-shaped winter squash with tan skin and sweet orange flesh.
  plant_spacing: 60–100 cm
  row_spacing: 150–250 cm
  time_to_harvest: 90–120 days from sowing
  crop_yield: 20–35 t/ha
  uses: Butternut squash is roasted or made into soup.
  varieties: Well-known butternuts include Waltham, Hunter and Honeynut.
  harvest: Cut butternut squash with 5 cm of stalk when evenly tan and hard, before frost.
  yield: A butternut plant typically gives three to six fruits.
  storage: Cure butternut squash for ten days in warmth, then keep it at 10–15 °C for three to six months.
relations:
  is_a: [squash]
