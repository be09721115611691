name: millet
kind: crop
category: cereal
aliases: [nutri cereal, shree anna, mota anaj, mijo]
facts:
  description:
    - Millets are small-seeded cereal grasses that crop in warm, dry places and on poor soil.
    - {text: "The millets of India are sorghum (cholam), pearl millet (cumbu), finger millet (ragi), and the small foxtail (thinai), little (samai), kodo (varagu), barnyard (kuthiraivali) and proso (panivaragu) millets. Sown with the rains, most ripen in 70–120 days on poor soil with little fertiliser.", conditions: [South Asia]}
  family: Poaceae
  sowing_depth: 1–3 cm
  optimal_ph: 5.5–7.5
  optimal_temperature: 22–32 °C
  time_to_harvest: 60–135 days, depending on the kind
  origin:
    - Millets were domesticated separately in Africa, India and China.
    - The leading producers of millet today are India, Niger and China.
  uses:
    - Millets are eaten as porridge and flatbread and used for fodder and birdseed.
    - Millets are gluten-free grains with about 7–12% protein, and more fibre and minerals than white rice.
  varieties: The main millets are pearl, finger, foxtail, proso, kodo, little and barnyard millet.
  planting_method:
    - Sow millet shallowly in rows in a fine, firm, moist seedbed.
    - To grow small millets such as kodo, little, proso and barnyard millet, drill 3–5 kg of seed per acre shallowly in rows 22–30 cm apart at the start of the rains. Weed twice in the first 40 days. Sowing early is the best guard against shoot fly.
  planting_time: Sow millet at the start of the rains, or after frost once the soil is above 18 °C.
  light: Millets need full sun.
  water: Millets are mostly rainfed, but gain from watering at tillering and flowering in dry spells.
  soil: Millets grow on most well-drained soils, including poor ones.
  frost_tolerance: Millets are killed by frost.
  harvest: Cut millet heads when the grain is hard, then dry and thresh them.
  storage: Dry millet grain to 12% moisture or less and keep it in sealed containers.
  weeds: Weed millet at about three and six weeks, because the seedlings compete poorly.
  propagation: Millet is grown from seed.
  lifespan: Millet is an annual.
  companions: Rotate millet with pulses or oilseeds, or grow them between its rows.
  germination_time: 3–7 days
  fertilizer: "Small millets need little fertiliser: about 5 tonnes of manure, 20–40 kg N and 20 kg P2O5 per hectare. Give half the nitrogen at sowing and half after the first weeding."
  toxicity: Millet grain is safe for people, poultry and livestock. Droughted or heavily fertilised millet fodder can hold enough nitrate to poison cattle.
  drought_tolerance: Millet is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
  shade_tolerance: Millet does not tolerate shade, so grow it on open ground clear of trees.
  temperature: Millets need a warm climate, about 25–32 °C, and only 300–600 mm of rain. Most ripen in two to four months, so they suit dry lands with a short rainy season.
