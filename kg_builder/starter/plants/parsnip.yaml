name: parsnip
kind: crop
category: root
scientific_name: Pastinaca sativa
aliases: [chirivía]
facts:
  description:
    - Parsnip is a hardy biennial with a long, sweet, cream-coloured root.
    - A parsnip is a taproot related to the carrot, but a different species. Parsnips taste sweeter after frost, because cold turns their starch into sugar.
  family: Apiaceae
  sowing_depth: 1–1.5 cm
  germination_time: 14–28 days
  plant_spacing: 8–15 cm
  row_spacing: 30–45 cm
  optimal_ph: {text: 6–6.8, credit: FAO EcoCrop}
  absolute_ph: {text: 5.8–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–21 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–25 °C, credit: FAO EcoCrop}
  time_to_harvest: 100–180 days
  crop_cycle: {text: 80–150 days, credit: FAO EcoCrop}
  crop_yield: 20–35 t/ha
  origin: Parsnip comes from Europe and western Asia.
  uses: Parsnips are roasted, mashed or used in soup.
  planting_method:
    - Sow fresh parsnip seed directly and keep it damp, as seed over a year old sprouts poorly.
    - To grow parsnips, sow fresh seed direct in spring, in deep stone-free soil, and keep it damp for the three or four weeks that it takes to sprout. Thin to 10–15 cm and lift after frost. Wear gloves, as the sap can blister skin in sunlight.
  planting_time: Sow parsnips in spring once the soil is above 8–10 °C.
  water: Water parsnips deeply in dry spells to prevent splitting.
  optimal_rainfall: {text: 500–800 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1100 mm, credit: FAO EcoCrop}
  soil: Parsnips need deep, stone-free soil without fresh manure.
  frost_tolerance:
    - Parsnips can stay in the ground all winter.
    - Parsnip is frost hardy once established.
  harvest: Dig parsnips after the first frosts, which sweeten them, and before they regrow in spring.
  pests: Carrot fly is the main pest of parsnip.
  diseases: Canker is the main disease of parsnip.
  toxicity: Parsnip roots are edible, but sap from the leaves can blister skin in sunlight, so wear gloves.
  varieties: Well-known kinds of parsnip include Gladiator, Hollow Crown, Javelin and Tender and True.
  light: Parsnip grows best in full sun or light shade.
  fertilizer: Feed parsnip lightly with a balanced fertiliser before sowing, and avoid fresh manure.
  height: 0.4–0.8 m in leaf
  lifespan: Parsnip is a biennial that is grown as an annual.
  propagation: Propagate parsnip from fresh seed, as old seed sprouts poorly.
  storage: Parsnip keeps for months in damp sand just above freezing, or in the ground over winter.
  companions: Rotate parsnip with unrelated crops, leaving three years after carrots or celery.
  weeds: Weed parsnip by hand or with a shallow hoe while the plants are small, wearing gloves and long sleeves, as the sap can blister skin in sunlight.
  pollination: Parsnip needs no pollination to give a crop, unless you want seed.
  symptoms: Parsnips that never come up were usually sown from old seed, which lasts only a year, or in cold soil. Forked roots come from stones or manure, and orange-brown shoulders are canker, which can be trimmed off.
  shade_tolerance: Parsnip tolerates light shade, though the crop is smaller and later than in full sun.
