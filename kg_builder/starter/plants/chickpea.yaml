name: chickpea
kind: crop
category: legume
scientific_name: Cicer arietinum
aliases: [gram, bengal gram, chana, channa, kabuli chana, chick pea, garbanzo, garbanzo bean, harbhara, चना, 鹰嘴豆]
facts:
  description: Chickpea is a small, bushy, cool-season pulse that grows well on stored soil moisture.
  family: Fabaceae
  sowing_depth: 5–10 cm
  seed_rate:
    - 60–80 kg/ha for desi types
    - 100–120 kg/ha for kabuli types
  germination_time: 7–14 days
  plant_spacing: 10–15 cm
  row_spacing: 30–45 cm
  optimal_ph: {text: 6–8.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.7–9.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–29 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 95–150 days
  crop_cycle: {text: 90–180 days, credit: FAO EcoCrop}
  crop_yield: 1–2.5 t/ha
  height: 0.3–0.7 m
  origin:
    - Chickpea was domesticated in south-eastern Turkey.
    - Most of the world's chickpea crop is grown in India.
  uses: Chickpeas are eaten whole, split as dal, ground into besan and made into hummus.
  varieties: Chickpeas are small, brown desi or large, cream kabuli types; Indian varieties include JG 11, JAKI 9218, GNG 1581 and KAK 2.
  planting_method:
    - Coat chickpea seed with its Rhizobium and drill it deep into moist soil.
    - For seed treatment of chickpea, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
  planting_time: Sow chickpea in early rabi after the monsoon, or in spring in cold climates.
  light: Chickpea needs full sun.
  water: Chickpea needs only one or two light irrigations, before flowering and at pod filling; too much water brings leaf and rot.
  optimal_rainfall: {text: 600–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1800 mm, credit: FAO EcoCrop}
  soil: Chickpea likes well-drained loam or black soil and is sensitive to salt.
  frost_tolerance: Chickpea seedlings stand light frost, but it kills flowers and pods.
  fertilizer: Chickpea typically gets 20 kg N, 40–50 kg P2O5, 20 kg K2O and 20 kg sulphur per hectare at sowing; go by a soil test.
  pruning: Nipping chickpea tips 30–40 days after sowing encourages branching.
  harvest: Harvest chickpea when the leaves turn brown and drop and the seeds rattle.
  storage: Dry chickpeas to about 10% moisture and store them airtight against pulse beetles.
  companions: Chickpea is intercropped with mustard, linseed or coriander and rotated with cereals.
  pests: The main pests of chickpea are gram pod borer, cutworms, termites and pulse beetle.
  diseases: The main diseases of chickpea are fusarium wilt, ascochyta blight, root and collar rots and grey mould.
  weeds: Weed chickpea about 30 and 60 days after sowing.
  pollination: Chickpea is self-pollinating.
  propagation: Chickpea is grown from seed.
  lifespan: Chickpea is an annual.
  toxicity: Cooked chickpeas and the green seeds are safe to eat, but dry seed should be soaked and cooked.
