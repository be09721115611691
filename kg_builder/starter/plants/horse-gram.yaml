name: horse gram
kind: crop
category: legume
scientific_name: Macrotyloma uniflorum
synonyms: [Dolichos uniflorus]
aliases: [horsegram, kulthi, kulith, kollu, gahat, कुलथी]
facts:
  description: Horse gram is a low, twining pulse that crops on poor, dry land.
  family: Fabaceae
  sowing_depth: 2–4 cm
  seed_rate: 20–40 kg/ha
  plant_spacing: 7–10 cm
  row_spacing: 30–45 cm
  optimal_ph: {text: 5.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–28 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 17–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 85–130 days
  crop_cycle: {text: 40–180 days, credit: FAO EcoCrop}
  crop_yield: 0.5–1 t/ha
  origin:
    - Horse gram was domesticated in India.
    - Most of the world's horse gram crop is grown in India.
  uses: Horse gram is eaten in soups and as sprouts, and fed to cattle and horses.
  planting_method:
    - Drill or broadcast horse gram into moist soil.
    - For seed treatment of horse gram, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
    - {text: "To grow horse gram (kulthi) in India, sow 10–12 kg of seed per acre in rows 30 cm apart from August to October, on the last of the monsoon moisture. Weed once at three to four weeks and harvest at 90–120 days.", conditions: [South Asia]}
  planting_time: Sow horse gram late in the monsoon.
  water: Horse gram is grown on rain alone and cannot stand waterlogging.
  absolute_rainfall: {text: 300–4300 mm, credit: FAO EcoCrop}
  fertilizer: Horse gram typically gets 10–20 kg N and 25–30 kg P2O5 per hectare; go by a soil test.
  harvest: Harvest horse gram when the pods turn brown and the leaves dry.
  propagation: Horse gram is grown from seed.
  light: Horse gram needs full sun.
  soil: Horse gram grows best in well-drained soil, even if it is poor and stony.
  height: 0.3–0.6 m
  lifespan: Horse gram is an annual.
  pests: The main pests of horse gram are pod borers, aphids and hairy caterpillars.
  diseases: The main diseases of horse gram are yellow mosaic, powdery mildew and root rot.
  toxicity: Horse gram is safe to eat once soaked and cooked, and the plants make good fodder.
  storage: Dry horse gram seed to about 9–10% moisture and store it in clean, airtight containers to keep out pulse beetles.
  companions: Rotate horse gram with millets, sorghum or sesame.
  weeds: Weed horse gram once, about 20–25 days after sowing.
  pollination: Horse gram is mainly self-pollinating.
  germination_time: 3–7 days
  frost_tolerance: Horse gram is frost tender, so sow or plant it out only after the last frost.
  drought_tolerance: Horse gram is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
