name: lima bean
kind: crop
category: legume
scientific_name: Phaseolus lunatus
aliases: [butter bean, double bean]
facts:
  description:
    - Lima bean is a heat-loving bush or climbing bean with flat, starchy seeds.
    - Lima beans and butter beans are the same species, named after Lima in Peru. The beans must be cooked, because raw ones can release cyanide.
  optimal_rainfall: {text: 900–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–4300 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 5.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.4, credit: FAO EcoCrop}
  germination_temperature: 21–30 °C
  plant_spacing: 10–25 cm
  optimal_temperature: {text: 16–28 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 13–34 °C, credit: FAO EcoCrop}
  time_to_harvest: 65–95 days for fresh beans
  height: 0.5–3.5 m, from bush to pole kinds
  origin: Lima beans come from Central America and the Andes.
  varieties: Well-known lima beans include Fordhook 242, Henderson and King of the Garden.
  planting_time: Sow lima beans two to three weeks after the last frost, in soil above 18 °C.
  frost_tolerance: Lima beans are killed by frost.
  harvest: Pick lima beans when the pods are plump but still green.
  toxicity: Raw lima beans can release cyanide, so boil them well in an open pan and discard the water.
  pollination: Lima bean is mainly self-pollinating.
  symptoms: "Purple on butter beans (lima beans) is usually natural pigment: speckled kinds colour up as they mature, and sun or cool weather tints the pods. They are safe if firm and free of mould. Always boil lima beans thoroughly."
  planting_method: To grow lima beans at home, sow two or three weeks after the last frost in soil above 18 °C (65 °F), 10–15 cm apart, with poles for climbing kinds. Pick when the pods are plump but still green.
  shade_tolerance: Lima bean does not tolerate shade, and crops poorly with less than six hours of sun.
relations:
  is_a: [bean]
