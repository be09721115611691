name: cotton
kind: crop
category: fibre
scientific_name: Gossypium hirsutum
aliases: [kapas, narma, bt cotton, paruthi, कपास, algodón, 棉花]
facts:
  description: Cotton is a warm-season shrub grown for the fibre around its seeds.
  family: Malvaceae
  sowing_depth: 2.5–5 cm
  seed_rate:
    - 1.5–2.5 kg/ha for hybrids
    - 10–20 kg/ha for ordinary varieties
  germination_time: 5–10 days
  germination_temperature: 18–32 °C
  plant_spacing:
    - 45–60 cm for hybrids
    - 10–30 cm for ordinary varieties
  row_spacing: 60–120 cm
  optimal_ph: {text: 6–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5–9.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 22–36 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 15–42 °C, credit: FAO EcoCrop}
  time_to_harvest: 150–190 days
  crop_yield: 1–4 t/ha of seed cotton
  height: 1–1.8 m
  origin:
    - Upland cotton, the main kind, comes from Mexico, while desi cotton comes from the Indian subcontinent.
    - The leading producers of cotton today are China, India, Brazil and the United States.
  uses: Cotton gives textile fibre, cottonseed oil and oilcake for cattle.
  varieties: The cultivated cottons are upland, extra-long-staple Egyptian or Pima, and two desi species; most Indian cotton is Bt hybrid upland.
  planting_method:
    - Dibble or drill delinted cotton seed on ridges in warm, moist soil, and fill gaps within ten days.
    - For seed treatment of cotton, buy delinted, treated seed or use a locally approved dressing, following its label, against seedling rots and early sucking pests.
  planting_time: Sow cotton in late spring with irrigation, once the soil is above 18 °C, or at the start of the monsoon.
  light: Cotton needs full sun.
  water: Cotton needs water most at squaring, flowering and boll filling; stop irrigating as the bolls open.
  optimal_rainfall: {text: 750–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 450–1500 mm, credit: FAO EcoCrop}
  soil: Cotton likes deep black or alluvial soil that drains well.
  frost_tolerance: Cotton is killed by frost and needs about 180–200 frost-free days.
  fertilizer:
    - Cotton typically gets 80–150 kg N, 40–60 kg P2O5 and 40–60 kg K2O per hectare; go by a soil test.
    - Split the nitrogen for cotton between sowing, squaring and flowering.
  pruning: Nipping the top of tall cotton at 80–100 days checks rank growth.
  harvest: Pick fully open cotton bolls after the dew has dried, in three or four rounds.
  storage: Store seed cotton dry and clean, away from fire and plastic fibres.
  companions: Intercrop cotton with mung bean, black gram or pigeon pea, and rotate it with cereals.
  pests: The main pests of cotton are pink and American bollworms, whitefly, jassids, thrips, aphids and mealybugs.
  diseases: The main diseases of cotton are leaf curl, bacterial blight, wilts, root rot and boll rot.
  weeds: Keep cotton free of weeds for its first 60 days with two or three hoeings.
  toxicity: Cottonseed contains gossypol, which poisons people, pigs, poultry and young calves; adult cattle tolerate limited amounts.
  pollination: Cotton mostly pollinates itself.
  lifespan: Cotton is a perennial grown as an annual.
  propagation: Cotton is grown from seed.
