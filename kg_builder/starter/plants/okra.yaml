name: okra
kind: crop
category: vegetable
scientific_name: Abelmoschus esculentus
synonyms: [Hibiscus esculentus]
aliases: [bhindi, bhendi, lady finger, ladyfinger, lady's finger, ladies finger, vendakkai, भिंडी, quimbombó, 秋葵]
facts:
  description: Okra is a tall, heat-loving annual grown for its tender green pods.
  family: Malvaceae
  sowing_depth: 1.5–2.5 cm
  seed_rate:
    - 8–12 kg/ha in the rains
    - 15–20 kg/ha in summer
  germination_time: 5–14 days
  germination_temperature: 21–35 °C
  plant_spacing: 20–45 cm
  row_spacing: 45–90 cm
  optimal_ph: {text: 5.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.7, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 12–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 45–65 days
  crop_cycle: {text: 50–180 days, credit: FAO EcoCrop}
  crop_yield: 8–18 t/ha
  height: 1–2.5 m
  origin:
    - Okra probably comes from north-eastern Africa or southern Asia.
    - Most of the world's okra crop is grown in India, followed by Nigeria.
  uses: Okra pods are fried, curried, pickled or used to thicken stews.
  varieties: Well-known okras include Clemson Spineless, Arka Anamika, Parbhani Kranti and Kashi Pragati.
  planting_method:
    - Soak okra seed overnight and sow it directly in warm soil.
    - For seed treatment of okra, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
  planting_time: Sow okra once the soil is above 20 °C; in India, sow in spring and at the start of the monsoon.
  light: Okra needs full sun.
  water: Give okra about 25 mm of water a week, or water every four or five days in great heat.
  optimal_rainfall: {text: 600–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2500 mm, credit: FAO EcoCrop}
  soil: Okra likes fertile, well-drained loam.
  frost_tolerance: Okra is killed by frost.
  fertilizer: Okra typically gets 80–120 kg N, 50–60 kg P2O5 and 50 kg K2O per hectare, with the nitrogen split; go by a soil test.
  harvest: Cut okra every day or two at 7–10 cm long, before the pods turn woody.
  storage: Okra keeps about a week at 7–10 °C.
  pests: The main pests of okra are shoot and fruit borer, jassids, whitefly, aphids, mites and root-knot nematodes.
  diseases: The main diseases of okra are yellow vein mosaic, leaf curl, powdery mildew and wilt.
  weeds: Weed okra at about 20 and 40 days.
  pollination: Okra mostly pollinates itself.
  container: Grow one okra plant in a pot of about 20 litres.
  lifespan: Okra is grown as an annual.
  toxicity: Okra pods are safe to eat, though the hairs on the plant can make skin itch.
  propagation: Propagate okra from seed, soaked overnight.
  companions: Rotate okra with pulses or cereals, and avoid following cotton, which shares its pests.
