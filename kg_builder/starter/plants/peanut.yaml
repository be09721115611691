name: peanut
kind: crop
category: oilseed
scientific_name: Arachis hypogaea
aliases: [groundnut, ground nut, moongphali, mungfali, monkey nut, मूंगफली, cacahuete, maní, 花生]
facts:
  description: Peanut is a low, warm-season legume that flowers above ground and ripens its pods in the soil.
  family: Fabaceae
  sowing_depth: 4–6 cm
  seed_rate: 80–140 kg/ha of kernels
  germination_time: 5–10 days
  germination_temperature: 20–32 °C
  plant_spacing: 10–20 cm
  row_spacing: 30–45 cm, or up to 90 cm for machine harvest
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 22–32 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–45 °C, credit: FAO EcoCrop}
  time_to_harvest: 100–150 days
  crop_cycle: {text: 90–150 days, credit: FAO EcoCrop}
  crop_yield: 1.5–4 t/ha of pods
  height: 0.3–0.5 m
  origin:
    - Peanut comes from southern Bolivia and northern Argentina.
    - The leading producers of peanut today are China and India.
  uses: Peanuts are roasted, crushed for oil or made into butter, and the tops are good fodder.
  varieties: Peanuts come in bunch and spreading types; Indian varieties include TAG 24, GG 20, Kadiri 6 and TG 37A.
  planting_method:
    - Sow raw, freshly shelled peanuts with their skins on, in loose soil.
    - For seed treatment of peanut, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
  planting_time: Sow peanut at the start of the monsoon, or after frost once the soil is above 18 °C.
  light: Peanut needs full sun.
  water: Peanut needs water most at flowering, pegging and pod filling.
  optimal_rainfall: {text: 600–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–4000 mm, credit: FAO EcoCrop}
  soil: Peanut needs loose, well-drained sandy loam with plenty of calcium.
  frost_tolerance: Peanut is killed by frost.
  fertilizer:
    - Peanut typically gets 20–25 kg N, 40–60 kg P2O5 and 40 kg K2O per hectare at sowing; go by a soil test.
    - Gypsum at flowering, typically 250–500 kg per hectare, helps peanut pods to fill.
  harvest: Lift peanuts when the leaves yellow and the insides of most shells have darkened.
  storage: Dry peanut pods to 8–9% moisture and store them in the shell in a cool, airy place.
  pests: The main pests of peanut are white grubs, leaf miner, tobacco caterpillar, hairy caterpillars, thrips and aphids.
  diseases: The main diseases of peanut are tikka leaf spots, rust, collar rot, stem rot and bud necrosis.
  weeds: Weed peanut at about 20 and 40 days, and stop hoeing once the pegs enter the soil.
  toxicity: Peanuts cause severe allergy in some people, and mouldy ones can carry aflatoxin, which harms people and animals.
  pollination: Peanut is self-pollinating.
  propagation: Peanut is grown from seed.
  lifespan: Peanut is an annual.
  companions: Rotate peanut with maize, sorghum, millet or cotton, leaving two to three years between peanut crops.
