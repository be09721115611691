name: pigeon pea
kind: crop
category: legume
scientific_name: Cajanus cajan
aliases: [pigeonpea, red gram, arhar, tur, toor, tuar, gungo pea, अरहर, gandul, 木豆]
facts:
  description: Pigeon pea is a deep-rooted, drought-tolerant shrub grown as a pulse in the tropics.
  family: Fabaceae
  sowing_depth: 4–6 cm
  seed_rate: 12–20 kg/ha
  germination_time: 5–15 days
  plant_spacing: 15–30 cm
  row_spacing: 45–120 cm, wider for late kinds
  optimal_ph: {text: 5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.4, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–38 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–45 °C, credit: FAO EcoCrop}
  time_to_harvest: 120–270 days, by variety
  crop_yield: 0.8–2.5 t/ha
  height: 1–4 m
  origin:
    - Pigeon pea comes from India.
    - Most of the world's pigeon pea crop is grown in India.
  uses: Pigeon pea gives toor dal, green peas, fodder and firewood.
  varieties: Indian pigeon peas include Asha (ICPL 87119), Maruti, BSMR 736, UPAS 120 and Pusa 992.
  planting_method:
    - Coat pigeon pea seed with Rhizobium and sow it on ridges so that water drains away.
    - For seed treatment of pigeon pea, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
  planting_time: Sow pigeon pea at the start of the monsoon.
  light: Pigeon pea needs full sun.
  water: Pigeon pea is mostly rainfed; in dry spells irrigate at branching, flowering and pod filling.
  optimal_rainfall: {text: 600–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–4000 mm, credit: FAO EcoCrop}
  soil: Pigeon pea needs deep, well-drained soil and dies in standing water.
  frost_tolerance: Pigeon pea is damaged or killed by frost.
  fertilizer: Pigeon pea typically gets 20–25 kg N, 50 kg P2O5, 20 kg K2O and 20 kg sulphur per hectare at sowing; go by a soil test.
  harvest: Harvest pigeon pea when about 80% of the pods are brown.
  storage: Dry pigeon peas to about 10% moisture and store them airtight.
  companions: Pigeon pea is intercropped with sorghum, soybean, cotton or peanut.
  pests: The main pests of pigeon pea are gram pod borer, spotted pod borer, pod fly and pod bugs.
  diseases: The main diseases of pigeon pea are fusarium wilt, sterility mosaic and phytophthora blight.
  weeds: Keep pigeon pea weeded for its slow first 60 days.
  lifespan: Pigeon pea can live three to five years but is usually grown as an annual.
  propagation: Pigeon pea is grown from seed.
  toxicity: Pigeon peas are safe to eat cooked, and the leaves and pod husks make good fodder.
  pollination: Pigeon pea is mostly self-pollinating, though bees cause a good deal of crossing.
