name: stevia
kind: crop
category: herb
scientific_name: Stevia rebaudiana
aliases: [sweetleaf, meethi tulsi, estevia, 甜叶菊]
facts:
  description: Stevia is a tender perennial herb with intensely sweet leaves.
  family: Asteraceae
  plant_spacing: 25–45 cm
  row_spacing: 45–60 cm
  optimal_ph: {text: 5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 15–43 °C, credit: FAO EcoCrop}
  time_to_harvest: 90–120 days from planting
  height: 0.4–0.8 m
  hardiness_zone: 9–11
  origin:
    - Stevia comes from Paraguay and Brazil.
    - The largest producer of stevia today is China.
  uses:
    - Stevia leaves are used as a calorie-free sweetener.
    - Stevia sweetener is made by steeping the dried leaves in water and purifying the steviol glycosides, which are 200–300 times as sweet as sugar.
  planting_method:
    - Grow stevia from cuttings, as its seed sprouts poorly, and plant out after frost.
    - {text: "To grow stevia as a crop in India, plant rooted cuttings at 45 × 30 cm on manured raised beds in February–March or with the monsoon. Water lightly and often. Cut just before flowering, about every three months, and dry the leaves in shade.", conditions: [South Asia]}
  light: Stevia likes full sun, with afternoon shade in great heat.
  water: Water stevia lightly and often, as it dislikes both drought and soggy soil.
  optimal_rainfall: {text: 1000–1400 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–1800 mm, credit: FAO EcoCrop}
  frost_tolerance:
    - Stevia is killed by hard frost.
    - Stevia is frost tender, so protect it or bring it under cover where winters freeze.
  pruning: Pinch stevia tips every few weeks to keep it bushy.
  harvest: Cut stevia just before it flowers, when it is sweetest, and dry the leaves.
  planting_time: Plant stevia outdoors in spring, once frost has passed.
  soil: Stevia grows best in moist, well-drained sandy loam.
  fertilizer: Feed stevia lightly with compost, as much nitrogen makes the leaves less sweet.
  lifespan: Stevia is a tender perennial that is usually grown as an annual.
  pests: The main pests of stevia are aphids, whiteflies and slugs.
  diseases: The main diseases of stevia are septoria leaf spot and root rot.
  propagation: Propagate stevia from stem cuttings, as seed sprouts poorly.
  storage: Dry stevia in airy shade and keep it in an airtight jar away from light for up to a year.
  weeds: Weed stevia by hand or with a shallow hoe while the plants are small, then mulch between them.
  pollination: Stevia needs no pollination to give a crop, unless you want seed.
  container: To grow stevia at home, buy a plant, give it sun and a 30 cm pot of free-draining mix, and pinch it often. Pick leaves before it flowers, and bring it in for winter.
  yield: Stevia gives about 2–4 t/ha of dry leaf a year from three or four cuts, for three to five years. Sweetness falls once it flowers, so pinch out buds.
