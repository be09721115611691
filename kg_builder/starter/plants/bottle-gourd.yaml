name: bottle gourd
kind: crop
category: vegetable
scientific_name: Lagenaria siceraria
synonyms: [Lagenaria vulgaris]
aliases: [lauki, ghiya, dudhi, calabash, bottlegourd, sorakaya, birdhouse gourd, लौकी, 葫芦]
facts:
  description: Bottle gourd is a vigorous, white-flowered climber with pale green fruit.
  optimal_rainfall: {text: 1200–1800 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 700–2800 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 5.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–7.5, credit: FAO EcoCrop}
  sowing_depth: 2–3 cm
  seed_rate: 3–6 kg/ha
  germination_time: 6–14 days
  plant_spacing: 60–150 cm
  row_spacing: 200–300 cm
  optimal_temperature: {text: 19–27 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 12–38 °C, credit: FAO EcoCrop}
  time_to_harvest: 55–80 days
  crop_cycle: {text: 60–120 days, credit: FAO EcoCrop}
  crop_yield: 25–50 t/ha
  origin: Bottle gourd comes from Africa.
  uses: Young bottle gourds are cooked, and ripe ones are dried for containers and instruments.
  varieties: Indian bottle gourds include Pusa Naveen, Arka Bahar and Kashi Ganga.
  planting_method: Soak bottle gourd seed overnight, sow it in manured pits and train the vines over a strong trellis.
  fertilizer: Bottle gourd typically gets 60–100 kg N, 50 kg P2O5 and 50 kg K2O per hectare; go by a soil test.
  pruning: Pinch the main bottle gourd vine at about 2 m, as side shoots bear more female flowers.
  harvest: Cut bottle gourds while a fingernail still pierces the skin easily.
  pollination: Bottle gourd flowers open in the evening for moths, so hand-pollinate at dusk if fruit fails to set.
  toxicity: Never eat or juice a bottle gourd that tastes bitter, as it can cause severe and even fatal poisoning.
  lifespan: Bottle gourd is an annual vine.
  size: Bottle gourd vines run for 5 m or more.
  storage: Bottle gourd keeps for one to two weeks in a cool place when picked tender.
relations:
  is_a: [cucurbit]
