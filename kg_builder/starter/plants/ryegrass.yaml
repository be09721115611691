name: ryegrass
kind: crop
category: forage
scientific_name: Lolium
synonyms: [Lolium perenne]
aliases: [rye grass, perennial ryegrass, italian ryegrass, annual ryegrass, raigrás]
facts:
  description: Ryegrass is a quick, glossy, cool-season grass of pastures and lawns.
  family: Poaceae
  sowing_depth: 0.5–1.5 cm
  seed_rate: 20–35 kg/ha for pasture
  germination_time: 5–14 days
  optimal_ph: {text: 5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.4, credit: FAO EcoCrop}
  optimal_temperature: {text: 14–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 4–35 °C, credit: FAO EcoCrop}
  crop_yield: 8–15 t/ha of dry matter a year
  height: 0.3–1 m
  uses: Ryegrass is used for grazing, silage, hay, turf and cover crops.
  varieties: Perennial ryegrass lasts for years, while Italian ryegrass grows faster but lasts only one or two.
  planting_method:
    - Sow ryegrass shallowly in a fine, firm seedbed and roll it.
    - {text: "To grow ryegrass (makhan grass) as winter fodder in north India, sow 4–6 kg of seed per acre shallowly in October, alone or with berseem. Cut at about 55 days and then monthly, with urea and irrigation after each cut.", conditions: [South Asia]}
  planting_time: Sow ryegrass in early autumn or spring.
  water: Ryegrass needs steady moisture and stops growing in heat and drought.
  optimal_rainfall: {text: 700–1750 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–2300 mm, credit: FAO EcoCrop}
  fertilizer: Ryegrass typically gets 30–60 kg N per hectare after each cut or grazing in the growing season; go by a soil test.
  harvest: Graze ryegrass at three leaves per tiller, down to about 5 cm.
  toxicity: A fungus inside some perennial ryegrass causes staggers in livestock, so sow forage varieties, not turf ones.
  origin: Ryegrass comes from Europe, temperate Asia and North Africa.
  light: Ryegrass needs full sun.
  soil: Ryegrass grows best in fertile, moist, well-drained loam or clay.
  lifespan: Perennial ryegrass lasts for many years, while Italian ryegrass lasts one or two.
  pests: The main pests of ryegrass are leatherjackets, frit fly and armyworms.
  diseases: The main diseases of ryegrass are crown rust, leaf spots and red thread.
  propagation: Propagate ryegrass from seed.
  storage: Store ryegrass as wilted silage or well-dried hay.
  companions: Ryegrass is usually sown with white or red clover, which supplies nitrogen.
  weeds: Sow ryegrass into a clean seedbed, and mow or graze it early to check annual weeds.
  pollination: Ryegrass is pollinated by wind.
  frost_tolerance: Ryegrass is frost hardy once established.
  drought_tolerance: Ryegrass is sensitive to drought and needs steady moisture to crop well.
