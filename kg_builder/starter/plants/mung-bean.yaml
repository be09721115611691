name: mung bean
kind: crop
category: legume
scientific_name: Vigna radiata
synonyms: [Phaseolus aureus]
aliases: [moong, mung, mungbean, green gram, greengram, moong bean, मूंग, 绿豆]
facts:
  description: Mung bean is a quick, warm-season pulse with small green seeds.
  family: Fabaceae
  sowing_depth: 3–5 cm
  seed_rate:
    - 12–20 kg/ha in kharif
    - 20–30 kg/ha in summer
  germination_time: 3–6 days
  plant_spacing: 7–10 cm
  row_spacing: 25–45 cm
  optimal_ph: 6.2–7.5
  optimal_temperature: {text: 21–36 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–40 °C, credit: FAO EcoCrop}
  time_to_harvest: 55–80 days
  crop_yield: 0.6–1.5 t/ha
  height: 0.3–0.9 m
  origin:
    - Mung bean comes from India.
    - The leading producers of mung bean today are India and Myanmar.
  uses: Mung beans are used for dal, sprouts, noodles and green manure.
  varieties: Indian mung beans include SML 668, Samrat, Virat, IPM 02-3 and MH 421.
  planting_method:
    - Coat mung bean seed with Rhizobium and drill it into moist soil.
    - For seed treatment of mung bean, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
  planting_time: Sow mung bean early in the monsoon, or in spring after the rabi harvest with irrigation.
  water: Water summer mung bean three or four times, especially at flowering and pod filling.
  optimal_rainfall: {text: 650–900 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–1250 mm, credit: FAO EcoCrop}
  soil: Mung bean likes well-drained loam or sandy loam.
  frost_tolerance: Mung bean is killed by frost.
  fertilizer: Mung bean typically gets 15–20 kg N, 40 kg P2O5 and 20 kg K2O per hectare at sowing; go by a soil test.
  harvest: Pick mung bean pods as they blacken, or cut the crop when about 80% are ripe.
  storage: Dry mung beans to about 10% moisture and store them airtight.
  pests: The main pests of mung bean are whitefly, thrips, pod borers and hairy caterpillars.
  diseases: The main diseases of mung bean are yellow mosaic, cercospora leaf spot and powdery mildew.
  weeds: Weed mung bean at about 20 and 35 days.
  propagation: Mung bean is grown from seed.
  light: Mung bean needs full sun.
  lifespan: Mung bean is an annual.
  toxicity: Mung beans are safe to eat cooked or sprouted, though raw sprouts can carry food-poisoning bacteria.
  companions: Rotate mung bean with rice or wheat; as a short summer crop it fits between them and leaves nitrogen.
  pollination: Mung bean is mainly self-pollinating.
