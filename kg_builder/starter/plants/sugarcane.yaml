name: sugarcane
kind: crop
category: plantation
scientific_name: Saccharum officinarum
aliases: [sugar cane, ganna, ikh, karumbu, गन्ना, caña de azúcar, 甘蔗]
facts:
  description: Sugarcane is a giant tropical grass grown for the sweet juice in its stems.
  family: Poaceae
  sowing_depth: 5–10 cm of soil over the setts
  seed_rate: 5000–8000 kg/ha of setts
  germination_time: 15–40 days for buds to sprout
  plant_spacing: 30–60 cm for single-bud seedlings
  row_spacing: 75–150 cm
  optimal_ph: {text: 5–8, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–9, credit: FAO EcoCrop}
  optimal_temperature: {text: 24–37 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 15–41 °C, credit: FAO EcoCrop}
  time_to_harvest: 10–18 months
  crop_yield: 60–120 t/ha
  height: 2.5–5 m
  origin:
    - Sugarcane was domesticated in New Guinea.
    - The leading producers of sugarcane today are Brazil and India.
  uses: Sugarcane gives sugar, jaggery, juice, molasses and ethanol, and its tops are fodder.
  varieties: Indian sugarcanes include Co 86032, Co 0118, CoM 0265 and Co 0238, which now suffers badly from red rot.
  planting_method: Lay healthy two- or three-bud sugarcane setts end to end in furrows, cover and irrigate them, and earth up at three to four months.
  planting_time: Plant sugarcane in spring or autumn; in Maharashtra an 18-month adsali crop is planted in the monsoon.
  light: Sugarcane needs full sun.
  water: Irrigate sugarcane every 7–10 days in hot weather and every 15–25 days in winter, above all during tillering.
  optimal_rainfall: {text: 1500–2000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 1000–5000 mm, credit: FAO EcoCrop}
  soil: Sugarcane likes deep, fertile, well-drained loam.
  frost_tolerance: Frost kills sugarcane leaves and buds and spoils the juice.
  fertilizer:
    - Sugarcane typically gets 150–300 kg N, 60–100 kg P2O5 and 60–120 kg K2O per hectare; go by a soil test.
    - Split the nitrogen for sugarcane and finish it by about four months, as late nitrogen lowers the sugar.
  pruning: Strip dry leaves from sugarcane and tie the clumps together to stop them falling.
  harvest: Cut sugarcane at ground level when the juice reads 18–20 Brix or more.
  storage: Crush sugarcane within a day or two of cutting, as it loses sugar fast.
  companions: Autumn sugarcane can be intercropped with potato, mustard or onion, and spring cane with mung bean.
  pests: The main pests of sugarcane are shoot, top and stalk borers, pyrilla, termites, white grubs and woolly aphid.
  diseases: The main diseases of sugarcane are red rot, smut, wilt, grassy shoot and pokkah boeng.
  weeds: Hoe sugarcane at about 30, 60 and 90 days, or mulch it with cane trash.
  lifespan: Sugarcane is perennial, and is usually kept for one to three ratoon crops after the first harvest.
  toxicity: Sugarcane is not poisonous, but mouldy cane can be, so never chew cane that is discoloured inside or smells off.
  propagation: Propagate sugarcane from stem pieces called setts, each with one to three buds.
  pollination: Sugarcane needs no pollination, because it is grown from stem cuttings.
