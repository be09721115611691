name: rapeseed
kind: crop
category: oilseed
scientific_name: Brassica napus
aliases: [canola, oilseed rape, gobhi sarson, colza, 油菜]
facts:
  description:
    - Rapeseed is a yellow-flowered, cool-season oilseed; canola is its form that is low in erucic acid.
    - Canola is rapeseed bred in Canada to be low in erucic acid and fit to eat. It is the crop that turns fields bright yellow, and its small black seeds are about 40–45% oil.
    - Canola is rapeseed bred in Canada in the 1970s to be low in erucic acid and glucosinolates, making its oil fit for food. The bright yellow fields seen in spring or early summer are usually this crop.
  family: Brassicaceae
  sowing_depth: 1.5–3 cm
  seed_rate: 3–6 kg/ha
  germination_time: 4–10 days
  plant_spacing: 5–15 cm
  row_spacing: 15–45 cm
  optimal_ph: {text: 6.5–7.6, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–41 °C, credit: FAO EcoCrop}
  time_to_harvest:
    - 90–160 days for spring and rabi crops
    - 270–330 days for winter crops
  crop_yield: 1.5–4.5 t/ha
  height: 1–1.6 m
  uses:
    - Rapeseed gives cooking oil, biodiesel and protein meal for livestock.
    - Canola oil is made by flaking and heating the tiny black seeds, which are about 40–45% oil, then pressing, extracting and refining. The oil is low in saturated fat and supplies omega-3.
  planting_method:
    - Drill rapeseed shallowly into a fine, firm, moist seedbed.
    - For seed treatment of rapeseed, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
    - {text: "To grow gobhi sarson in north India, sow 1.5 kg of seed per acre in rows 45 cm apart from 10 to 30 October, or transplant month-old seedlings in November. GSC 6 and GSC 7 are canola-quality varieties. The crop takes about 145–155 days.", conditions: [South Asia]}
  planting_time: Sow winter rapeseed in late summer, spring kinds in early spring, and Indian crops in early rabi.
  water: Rapeseed needs moisture most at flowering and pod filling.
  optimal_rainfall: {text: 500–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–2800 mm, credit: FAO EcoCrop}
  soil: Rapeseed likes well-drained loam that does not crust.
  frost_tolerance: Winter rapeseed rosettes stand about -15 °C, while spring kinds take only light frost.
  fertilizer: Rapeseed typically gets 100–200 kg N, 40–60 kg P2O5 and 20–30 kg sulphur per hectare; go by a soil test.
  harvest:
    - Swathe rapeseed when about 60% of the seeds have changed colour, or combine it below 10% moisture.
    - Canola is harvested in summer, either by cutting it into rows to dry and then threshing, or directly by combine. Timing matters, because ripe pods shatter and spill their seed.
  companions: Grow rapeseed no more than one year in three or four, between cereals.
  pests: The main pests of rapeseed are flea beetles, aphids, pollen beetles and slugs.
  diseases: The main diseases of rapeseed are blackleg, sclerotinia stem rot and clubroot.
  propagation: Rapeseed is grown from seed.
  origin:
    - Rapeseed comes from Europe, where it arose as a hybrid of cabbage and turnip.
    - The leading producers of rapeseed today are Canada, China and India.
    - Saskatchewan grows the most canola in Canada, and North Dakota about four-fifths of the United States crop.
  varieties: Well-known kinds of rapeseed include winter and spring types, and the low-erucic kinds sold as canola.
  light: Rapeseed needs full sun.
  lifespan: Rapeseed is an annual, sown in autumn or spring.
  toxicity: Canola-type rapeseed oil is safe to eat, but grazing a lot of the green crop can cause bloat, anaemia and nitrate poisoning in livestock.
  storage: Dry rapeseed to about 8% moisture and store it somewhere cool and dry, as damp oilseed soon heats and turns rancid.
  weeds: Weed rapeseed early, in the first four to six weeks, after which the crop smothers most weeds.
  pollination: Rapeseed is mostly self-pollinating, though bees raise the yield.
  shade_tolerance: Rapeseed does not tolerate shade, so grow it on open ground clear of trees.
  temperature: Rapeseed (canola) needs a cool, temperate climate, about 12–25 °C. Heat above about 29 °C at flowering cuts the yield, so in warm countries it is a winter crop.
