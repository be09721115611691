name: teff
kind: crop
category: cereal
scientific_name: Eragrostis tef
aliases: [tef, teff grass, xaafii]
facts:
  description: Teff is a fine-stemmed, warm-season grass with very tiny, gluten-free grain.
  optimal_rainfall: {text: 600–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2500 mm, credit: FAO EcoCrop}
  family: Poaceae
  sowing_depth: 0.3–0.6 cm
  seed_rate: 4–10 kg/ha
  germination_time: 3–7 days
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5–8.2, credit: FAO EcoCrop}
  optimal_temperature: {text: 22–28 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 2–30 °C, credit: FAO EcoCrop}
  time_to_harvest: 80–140 days for grain
  crop_cycle: {text: 65–150 days, credit: FAO EcoCrop}
  crop_yield: 1–2.5 t/ha
  height: 0.4–1.2 m
  origin:
    - Teff comes from Ethiopia and Eritrea.
    - Most of the world's teff crop is grown in Ethiopia.
  uses:
    - Teff is ground for injera flatbread and cut for hay.
    - Teff is eaten as a whole grain, with about 13% protein and more calcium than most cereals. Each seed is only about 1 mm long.
  planting_method:
    - Sow teff on a very firm, fine seedbed and roll it in.
    - {text: "To grow teff in Ethiopia, make a fine, firm seedbed and sow on the surface of moist soil in July or early August, barely covering the seed. Rows 20 cm apart need only 5–10 kg a hectare, against 25 kg or more broadcast.", conditions: [East Africa]}
  planting_time: Sow teff in the main rains, or after frost once the soil reaches 18 °C.
  frost_tolerance: Teff is killed by frost.
  fertilizer:
    - Teff typically gets 40–60 kg N per hectare, as more makes it fall over; go by a soil test.
    - {text: "Give teff about 100 kg a hectare of NPS or DAP at sowing and 50–100 kg of urea at tillering, the higher rate on black soil. Too much nitrogen or seed makes it lodge.", conditions: [East Africa]}
  harvest:
    - Harvest teff grain when the plants turn yellow, or cut for hay just before heading.
    - {text: "Cut teff when the stalks and heads turn straw-coloured, before the seed sheds. Stack it to dry and thresh on a sheet to keep out grit. Yields are about 1.5–2.5 tonnes a hectare, and the straw is good fodder.", conditions: [East Africa]}
  varieties: Well-known kinds of teff include white-, red- and brown-seeded types.
  light: Teff needs full sun.
  water: Teff is mostly rain-fed, and needs a moist surface until its tiny seedlings have rooted.
  soil: Teff grows in soils from sandy loam to heavy black clay.
  lifespan: Teff is an annual.
  pests: The main pests of teff are shoot fly, armyworms and grasshoppers.
  diseases: The main diseases of teff are rust and head smudge.
  toxicity: Teff grain is safe to eat and has no gluten.
  propagation: Teff is grown from seed.
  storage: Dry teff seed well, to about 10–12% moisture, and store it in clean, airtight containers in a cool place.
  companions: Rotate teff with chickpea, lentil or other pulses.
  weeds:
    - Weed teff about three weeks after sowing, and again two to three weeks later.
    - {text: "Teff competes poorly with weeds, so start with a clean seedbed and hand-weed at about 25–30 days and again at stem elongation. Broadleaf weeds can be sprayed with 2,4-D at tillering, following the label.", conditions: [East Africa]}
  pollination: Teff is mainly self-pollinating.
  drought_tolerance: Teff is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
