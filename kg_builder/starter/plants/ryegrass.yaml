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
  planting_method: Sow ryegrass shallowly in a fine, firm seedbed and roll it.
  planting_time: Sow ryegrass in early autumn or spring.
  water: Ryegrass needs steady moisture and stops growing in heat and drought.
  optimal_rainfall: {text: 700–1750 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–2300 mm, credit: FAO EcoCrop}
  fertilizer: Ryegrass typically gets 30–60 kg N per hectare after each cut or grazing in the growing season; go by a soil test.
  harvest: Graze ryegrass at three leaves per tiller, down to about 5 cm.
  toxicity: A fungus inside some perennial ryegrass causes staggers in livestock, so sow forage varieties, not turf ones.
