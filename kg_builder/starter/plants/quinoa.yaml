name: quinoa
kind: crop
category: cereal
scientific_name: Chenopodium quinoa
aliases: [quinua, क्विनोआ, 藜麦]
facts:
  description:
    - Quinoa is a broad-leaved annual grown for its protein-rich seed.
    - Quinoa is the seed of an Andean plant related to spinach and beet, so it is not a true cereal and has no gluten. Its bitter coating of saponin is rinsed off before cooking.
  family: Amaranthaceae
  sowing_depth: 0.5–2 cm
  seed_rate: 4–10 kg/ha
  germination_time: 3–7 days
  plant_spacing: 10–30 cm
  row_spacing: 40–60 cm
  optimal_ph: {text: 5.5–8, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–9.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 14–18 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 2–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 90–150 days
  crop_cycle: {text: 90–240 days, credit: FAO EcoCrop}
  crop_yield: 1–3 t/ha
  height: 1–2 m
  origin:
    - Quinoa comes from the Andes.
    - Most of the world's quinoa crop is grown in Peru and Bolivia.
  uses:
    - Quinoa seed is cooked like rice or ground into gluten-free flour.
    - Quinoa is a complete protein with all nine essential amino acids, and is gluten-free. Cooked, it has about 120 calories and 4.4 g of protein per 100 g.
  planting_method: Sow quinoa shallowly in a fine, weed-free seedbed and thin the seedlings.
  planting_time: Sow quinoa in spring or in rabi, so that it flowers before days pass about 32 °C.
  water: Quinoa stands drought once established and dislikes wet soil.
  absolute_rainfall: {text: 250–2600 mm, credit: FAO EcoCrop}
  soil: Quinoa likes well-drained sandy loam and tolerates salt.
  frost_tolerance: Quinoa stands light frost except while it flowers.
  harvest:
    - Harvest quinoa in dry weather when the leaves have dropped and the seed is hard.
    - Quinoa is harvested when the leaves have dropped and the seed heads are dry. The plants are cut and threshed, and the seed is polished or washed to remove its bitter coating of saponin.
  toxicity: Quinoa seed has a bitter saponin coat that should be rinsed off before cooking.
  varieties: Well-known kinds of quinoa include Titicaca, Puno and the Real types.
  light: Quinoa needs full sun.
  fertilizer:
    - Feed quinoa with moderate nitrogen, as too much makes it fall over; go by a soil test.
    - Quinoa typically gets 80–120 kg N, 40–60 kg P2O5 and 40 kg K2O per hectare; go by a soil test.
  lifespan: Quinoa is an annual.
  pests: The main pests of quinoa are aphids, leaf miners, flea beetles and birds.
  diseases: The main diseases of quinoa are downy mildew and damping off.
  propagation: Quinoa is grown from seed.
  storage: Dry quinoa seed well, to about 10–12% moisture, and store it in clean, airtight containers in a cool place.
  companions: Rotate quinoa with potatoes, cereals or legumes.
  weeds: Weed quinoa about three weeks after sowing, and again two to three weeks later.
  pollination: Quinoa is mainly self-pollinating.
  drought_tolerance: Quinoa is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
  temperature: Quinoa needs a cool, dry climate with cold nights, as in the Andes at 2,500–4,000 m. Quinoa stands drought and salty soil, but sets little seed above about 35 °C.
