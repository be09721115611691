name: grapefruit
kind: crop
category: fruit
scientific_name: Citrus paradisi
synonyms: [Citrus × paradisi]
aliases: [grapefruit tree, toronja]
facts:
  description:
    - Grapefruit is a large citrus tree whose big, bittersweet fruit needs long, hot summers.
    - The grapefruit arose in Barbados as a cross of pomelo and sweet orange, and is probably named for growing in clusters like grapes.
  optimal_rainfall: {text: 1500–2300 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–4000 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 6.5–7.3, credit: FAO EcoCrop}
  absolute_ph: {text: 6–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–32 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 13–42 °C, credit: FAO EcoCrop}
  family: Rutaceae
  origin:
    - Grapefruit arose in Barbados as a cross of pomelo and sweet orange.
    - The largest producer of grapefruit today is China.
    - California, Texas and Florida grow the grapefruit in the United States, and the main season is winter to spring.
  varieties: Marsh is a white grapefruit, and Ruby Red, Star Ruby and Rio Red have red flesh.
  plant_spacing: 6–8 m
  height: 5–10 m
  crop_yield: 20–50 t/ha
  harvest: Grapefruit ripens 8–14 months after flowering and holds on the tree for months.
  storage: Grapefruit keeps for six to eight weeks at 12–15 °C.
  toxicity: Grapefruit is edible but interacts with many medicines, so ask a pharmacist; the peel and leaves can upset dogs and cats.
  propagation: Seeds already sprouting inside a grapefruit can be potted at once, 1 cm deep with the root down, in moist mix somewhere warm and bright. They make handsome houseplants but need about ten years and much room to fruit.
  container: Grapefruit needs long, hot summers to sweeten and room for a 5–6 m tree, so it is a poor pot plant. In a frost-free garden give it full sun, drained soil, deep watering and citrus feed; red kinds colour best in heat.
  frost_tolerance: Grapefruit is frost tender, so protect it or bring it under cover where winters freeze.
  uses: Half a grapefruit has about 50 calories and is rich in vitamin C. Grapefruit interferes with many medicines, including some statins, so check with a pharmacist.
  temperature: Grapefruit needs a hot subtropical climate to become sweet. The fruit ripens in about seven to eight months in hot regions, but takes over a year and stays sour in cool ones.
relations:
  is_a: [citrus]
