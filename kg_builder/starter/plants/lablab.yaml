name: lablab
kind: crop
category: legume
scientific_name: Lablab purpureus
synonyms: [Dolichos lablab]
aliases: [hyacinth bean, dolichos bean, indian bean, lablab bean, sem, avarai, avare, सेम]
facts:
  description: Lablab is a climbing or bushy tropical bean with white or purple flowers and flat pods.
  family: Fabaceae
  sowing_depth: 3–5 cm
  seed_rate:
    - 20–30 kg/ha for bush kinds
    - 5–10 kg/ha for climbers
  plant_spacing:
    - 15–30 cm for bush kinds
    - 75–100 cm for climbers
  optimal_ph: {text: 5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–32 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 3–38 °C, credit: FAO EcoCrop}
  time_to_harvest: 60–120 days for green pods
  crop_yield: 5–15 t/ha of green pods
  uses: Lablab is grown for pods, seeds, fodder and ornament.
  planting_method:
    - Sow lablab directly and train climbing kinds up a strong trellis.
    - For seed treatment of lablab, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
    - {text: "To grow lablab (sem, avarai) in India, sow in July–August: bush kinds at 60 × 30 cm and climbers 1–2 m apart on a bower. The crop needs manure and about 25:50:25 kg/ha NPK. Pusa Early Prolific and Arka Jay are good varieties; pick pods weekly.", conditions: [South Asia]}
  planting_time: Sow lablab in the monsoon, or after the last frost.
  water: Lablab stands drought once established, but water it at flowering.
  optimal_rainfall: {text: 600–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 200–2500 mm, credit: FAO EcoCrop}
  frost_tolerance: Lablab is damaged by frost.
  harvest: Pick lablab pods weekly while tender.
  pests: The main pests of lablab are pod borers and aphids.
  toxicity: Raw mature lablab seeds are poisonous to people and pets; boil them thoroughly in changes of water.
  propagation: Lablab is grown from seed.
  origin: Lablab comes from Africa, and has been grown in India for thousands of years.
  varieties:
    - Well-known kinds of lablab include bushy field types and climbing garden types.
    - {text: "Lablab (avarai) varieties in India include the bush types CO 14, Arka Jay, Arka Amogh and Konkan Bhushan, which crop in any season, and the pole types Pusa Early Prolific, Pusa Sem 2 and Kashi Haritima.", conditions: [South Asia]}
  light: Lablab needs full sun.
  soil: Lablab grows in most soils that drain well.
  fertilizer: Feed lablab with compost and phosphorus at sowing, and little nitrogen.
  size: Bush lablab grows to about 0.6–1 m, and climbing kinds to 3–6 m.
  lifespan: Lablab is a tender perennial that is usually grown as an annual.
  diseases:
    - The main diseases of lablab are anthracnose, bacterial blight and yellow mosaic.
    - For anthracnose and leaf spot in lablab, use clean seed, remove spotted pods and spray mancozeb or carbendazim after a picking, following the label. Uproot vines with yellow mosaic.
  storage: Dry lablab seed to about 9–10% moisture and store it in clean, airtight containers to keep out pulse beetles.
  companions: Rotate lablab with finger millet, sorghum or maize, or grow it between their rows.
  weeds: Weed lablab about three weeks after sowing, and again two to three weeks later.
  pollination: Lablab is mainly self-pollinating.
  germination_time: 5–10 days
  symptoms: Flower drop in lablab is partly normal, and worsened by heat, dry soil, excess nitrogen or pod borers in the buds. Water evenly and check the flower spikes for webbing. Many climbing kinds flower only when days shorten.
  drought_tolerance: Lablab is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
