name: arugula
kind: crop
category: vegetable
scientific_name: Eruca vesicaria
synonyms: [Eruca sativa]
aliases: [salad rocket, roquette, rucola, taramira, rúcula, garden rocket]
facts:
  description:
    - Arugula is a quick, cool-season salad plant with peppery leaves.
    - Taramira is a very drought-hardy oilseed form of rocket, grown on poor, sandy, rainfed land.
  family: Brassicaceae
  sowing_depth: 0.5–1 cm
  germination_time: 4–8 days
  plant_spacing: 8–15 cm
  row_spacing: 20–30 cm
  optimal_ph: 6–7
  optimal_temperature: {text: 15–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–29 °C, credit: FAO EcoCrop}
  time_to_harvest: 20–45 days
  height: 0.2–0.6 m
  origin: Arugula comes from the Mediterranean.
  uses:
    - Arugula leaves and flowers are eaten in salads, and in India the seed is pressed for taramira oil.
    - Arugula and rocket are the same plant, of the cabbage family. The leaves have about 25 calories per 100 g, with vitamin K and calcium, and owe their pepperiness to mustard oils.
  planting_method:
    - Sow arugula directly every two to three weeks.
    - To grow arugula (rocket), sow thinly every three weeks in cool weather, keep it moist and cut leaves at 8–10 cm, about a month later. Mesh prevents flea beetle holes.
    - {text: "To grow taramira in north-west India, drill it in rows 30 cm apart in October on stored moisture and thin to 10–15 cm. A light dressing of nitrogen at sowing is all that it needs.", conditions: [South Asia]}
  planting_time: Sow arugula in early spring and autumn, as it bolts in heat.
  light: Arugula grows in sun or part shade.
  water: Keep arugula moist, as drought makes it bitter.
  optimal_rainfall: {text: 500–900 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1100 mm, credit: FAO EcoCrop}
  frost_tolerance: Arugula stands light frost.
  harvest:
    - Pick arugula leaves at 5–10 cm long and let the centre regrow.
    - Pick arugula leaves at 5–10 cm for the mildest flavour, or shear the plant 3 cm above the base. It regrows two or three times.
  pests: Flea beetles are the main pest of arugula.
  container: Arugula grows well in pots 15 cm deep.
  varieties: Well-known kinds of arugula include Astro and other salad rockets, and the hotter wild rocket.
  soil: Arugula grows best in moist but well-drained soil rich in organic matter.
  fertilizer: Arugula needs little more than compost worked in before sowing.
  lifespan: Arugula is an annual, though wild rocket is a short-lived perennial.
  diseases: The main diseases of arugula are downy mildew and damping off.
  toxicity: Arugula leaves and flowers are safe to eat.
  propagation: Propagate arugula from seed.
  storage: Arugula keeps for up to a week in a fridge.
  companions: Arugula grows well between lettuce, onions or taller crops; rotate it with the other brassicas.
  weeds: Weed arugula by hand or with a shallow hoe while the plants are small, then mulch between them.
  pollination: Arugula needs no pollination to give a crop, unless you want seed.
  symptoms: Arugula that flowers and turns fiery is bolting in heat or dry soil. The leaves and flowers remain edible, as do leaves pinholed by flea beetles. Resow in part shade or grow slower-bolting wild rocket.
  drought_tolerance: Arugula is sensitive to drought and needs steady moisture to crop well.
  shade_tolerance: Arugula tolerates part shade, and crops with about four hours of sun a day.
  seed_rate: {text: 4–5 kg/ha for taramira grown as an oilseed, conditions: [South Asia]}
