name: lima bean
kind: crop
category: legume
scientific_name: Phaseolus lunatus
aliases: [butter bean, lima, double bean]
facts:
  description: Lima bean is a heat-loving bush or climbing bean with flat, starchy seeds.
  germination_temperature: 21–30 °C
  plant_spacing: 10–25 cm
  optimal_temperature: 20–28 °C
  time_to_harvest: 65–95 days for fresh beans
  height: 0.5–3.5 m, from bush to pole kinds
  origin: Lima beans come from Central America and the Andes.
  varieties: Well-known lima beans include Fordhook 242, Henderson and King of the Garden.
  planting_time: Sow lima beans two to three weeks after the last frost, in soil above 18 °C.
  frost_tolerance: Lima beans are killed by frost.
  harvest: Pick lima beans when the pods are plump but still green.
  toxicity: Raw lima beans can release cyanide, so boil them well in an open pan and discard the water.
relations:
  is_a: [bean]
