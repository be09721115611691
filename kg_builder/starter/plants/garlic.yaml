name: garlic
kind: crop
category: vegetable
scientific_name: Allium sativum
aliases: [lahsun, lehsun, lasun, poondu, लहसुन, ajo, 大蒜]
facts:
  description: Garlic is a hardy plant grown for its pungent bulb of cloves.
  optimal_ph: {text: 6–6.6, credit: FAO EcoCrop}
  absolute_ph: {text: 5–8.5, credit: FAO EcoCrop}
  sowing_depth: 3–8 cm, deeper where winters are cold
  seed_rate: 500–1000 kg/ha of cloves
  plant_spacing: 8–15 cm
  row_spacing: 15–30 cm
  time_to_harvest:
    - 8–9 months from autumn planting in cold climates
    - 120–160 days in the Indian plains
  crop_yield: 5–15 t/ha
  height: 0.4–0.9 m
  storage_life: 3–9 months, with softnecks keeping longest
  origin:
    - Garlic comes from Central Asia.
    - Most of the world's garlic crop is grown in China, followed by India.
  uses: Garlic cloves, young leaves and scapes are used to flavour food.
  varieties:
    - Hardneck garlic suits cold winters, while softneck garlic suits mild ones and keeps longer.
    - Indian garlics include Yamuna Safed (G-1), G-282 and Agrifound Parvati.
    - {text: "Good garlic varieties in India are Yamuna Safed (G-1), Yamuna Safed 3 (G-282), Agrifound White, Bhima Omkar and Bhima Purple. Agrifound Parvati and Ooty 1 suit the hills.", conditions: [South Asia]}
  planting_method:
    - Plant large, healthy garlic cloves pointed end up, with their skins on, and mulch them.
    - Before planting garlic, discard soft or mouldy cloves, and where rots are common dip the rest in a locally approved Trichoderma product or fungicide, following its label.
  planting_time: Plant garlic in autumn, four to six weeks before the ground freezes, or in early rabi.
  water: Give garlic about 25 mm of water a week while it grows, and stop two weeks before harvest.
  optimal_rainfall: {text: 750–1600 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–2700 mm, credit: FAO EcoCrop}
  frost_tolerance: Rooted garlic is very hardy, and most kinds need a cool spell to divide into cloves.
  fertilizer: Garlic typically gets 100 kg N, 50 kg P2O5 and 50 kg K2O per hectare, with all the nitrogen on before bulbs swell; go by a soil test.
  pruning: Snap off garlic scapes when they curl, to get bigger bulbs.
  harvest: Lift garlic when the lower third to half of the leaves have turned brown.
  storage: Cure garlic in airy shade for two to four weeks, then keep it dry; it sprouts in a fridge.
  lifespan: Garlic is a perennial grown as an annual.
  container: Grow garlic 10 cm apart in pots at least 20 cm deep.
  toxicity: Garlic is safe for people but, raw, cooked or dried, is poisonous to dogs and cats, and in quantity to horses and cattle.
  light: Garlic needs full sun, six or more hours a day, to make large bulbs.
  soil: Garlic grows best in loose, fertile, well-drained loam, and rots where the ground stays wet.
  propagation: Propagate garlic by planting single cloves, as it rarely sets seed.
  pollination: Garlic needs no pollination, because it is grown from cloves.
  germination_time: 1–3 weeks to sprout in mild soil, though shoots may wait until spring in cold areas
  symptoms: Yellowing in a garlic crop is usually thrips, purple blotch, waterlogging or nitrogen shortage. Check the leaf folds for thrips and the base for rot. Irrigate lightly, finish top dressing by 45–60 days, and spray mancozeb or spinosad as needed, following the label.
relations:
  is_a: [allium]
  companion_of: [rose, carrot]
