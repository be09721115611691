name: soybean
kind: crop
category: legume
scientific_name: Glycine max
aliases: [soya, soy, soyabean, soya bean, soy bean, edamame, सोयाबीन, soja, 大豆]
facts:
  description: Soybean is a bushy, warm-season legume whose seed holds about 40% protein and 20% oil.
  family: Fabaceae
  sowing_depth: 2.5–4 cm
  seed_rate: 55–80 kg/ha
  germination_time: 5–10 days
  germination_temperature: 15–30 °C
  plant_spacing: 5–10 cm
  row_spacing: 30–60 cm
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.4, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–33 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–38 °C, credit: FAO EcoCrop}
  time_to_harvest: 90–140 days
  crop_cycle: {text: 75–180 days, credit: FAO EcoCrop}
  crop_yield: 1–4 t/ha
  height: 0.4–1.2 m
  origin:
    - Soybean was domesticated in China.
    - Most of the world's soybean crop is grown in Brazil, the United States and Argentina.
  uses: Soybean gives cooking oil, feed meal, tofu, soy milk and green edamame.
  varieties: Indian soybeans include JS 335, JS 95-60, JS 20-34, JS 20-98 and NRC 37.
  planting_method:
    - Coat soybean seed with Bradyrhizobium and drill it into moist soil, on ridges or broad beds where rain is heavy.
    - For seed treatment of soybean, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
  planting_time: Sow soybean once the monsoon has brought about 100 mm of rain, or in late spring when the soil is above 13 °C.
  light: Soybean needs full sun, and most varieties flower as the days shorten.
  water: Soybean needs water most at flowering and pod filling, so irrigate then if the rain fails.
  optimal_rainfall: {text: 600–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 450–1800 mm, credit: FAO EcoCrop}
  soil: Soybean likes fertile, well-drained loam or black soil.
  frost_tolerance: Soybean is killed by frost.
  fertilizer: Soybean typically gets 20–25 kg N, 60 kg P2O5, 40 kg K2O and 20 kg sulphur per hectare at sowing; go by a soil test.
  harvest:
    - Harvest soybean when the leaves have dropped and the pods are brown, before they shatter.
    - Pick edamame when the pods are plump and still bright green.
  storage: Store soybeans at 10–12% moisture, and handle seed gently because it cracks easily.
  companions: Rotate soybean with maize or wheat, or intercrop it with pigeon pea.
  pests: The main pests of soybean are girdle beetle, stem fly, semiloopers, tobacco caterpillar, whitefly, aphids and cyst nematode.
  diseases: The main diseases of soybean are yellow mosaic, rust, charcoal rot, anthracnose and root rots.
  weeds: Keep soybean free of weeds for the first 45 days, hoeing at about 20 and 40 days.
  toxicity: Raw soybeans hinder digestion in people, pigs and poultry, so cook or roast them; soy is also a common allergen.
  pollination: Soybean is self-pollinating.
  lifespan: Soybean is an annual.
  propagation: Soybean is grown from seed.
