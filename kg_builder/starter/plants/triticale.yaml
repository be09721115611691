name: triticale
kind: crop
category: cereal
scientific_name: × Triticosecale
synonyms: [Triticosecale]
aliases: [triticals]
facts:
  description: Triticale is a cross between wheat and rye that combines good yields with hardiness.
  family: Poaceae
  sowing_depth: 3–4 cm
  seed_rate: 100–150 kg/ha
  row_spacing: 15–23 cm
  optimal_ph: 5.5–7.5
  optimal_temperature: 15–22 °C
  crop_yield: 3–7 t/ha
  height: 0.9–1.4 m
  origin:
    - Triticale was first bred in Scotland and Germany in the late 1800s.
    - The leading producers of triticale today are Poland, Germany and France.
  uses: Triticale is grown mainly for feed grain, grazing and silage.
  planting_method:
    - Drill triticale into a firm seedbed, as for wheat.
    - {text: "Triticale is a cross of wheat and rye, grown for feed grain and fodder. In north India, grow it like wheat: drill 40–50 kg of seed per acre in November, fertilise as for wheat and irrigate three to five times. Find a buyer first, as the market is small.", conditions: [South Asia]}
  planting_time: Sow winter triticale in autumn and spring types in early spring.
  soil: Triticale does better than wheat on light, acid or poor soil.
  harvest: Cut triticale for silage between the boot and soft dough stages, or for grain when it is hard and dry.
  diseases: The main diseases of triticale are yellow rust, ergot and fusarium head blight.
  varieties: Well-known kinds of triticale include winter and spring types, for grain or forage.
  light: Triticale needs full sun.
  water: Triticale is mostly rain-fed, and gains most from water at tillering, flowering and grain fill.
  fertilizer:
    - Feed triticale much like wheat, with a little less nitrogen; go by a soil test.
    - Triticale typically gets 80–140 kg N, 40–60 kg P2O5 and 40–60 kg K2O per hectare; go by a soil test.
  lifespan: Triticale is an annual.
  pests: The main pests of triticale are aphids and armyworms.
  toxicity: Triticale contains gluten, and grain with ergot is poisonous to people and livestock.
  propagation: Triticale is grown from seed.
  storage: Dry triticale seed well, to about 10–12% moisture, and store it in clean, airtight containers in a cool place.
  companions: Rotate triticale with legumes or oilseeds.
  weeds: Weed triticale once, about a month after sowing.
  pollination: Triticale is mainly self-pollinating.
  germination_time: 5–10 days
  frost_tolerance: Triticale is frost hardy once established.
  drought_tolerance: Triticale is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
