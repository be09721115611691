name: sponge gourd
kind: crop
category: vegetable
scientific_name: Luffa aegyptiaca
synonyms: [Luffa cylindrica]
aliases: [luffa, loofah, loofa, gilki, nenua, ghiya tori, 丝瓜]
facts:
  description: Sponge gourd is a vigorous climber whose smooth fruit turns into a fibrous sponge when ripe.
  optimal_rainfall: {text: 1200–2000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–3000 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–8.3, credit: FAO EcoCrop}
  sowing_depth: 2–3 cm
  seed_rate: 2.5–5 kg/ha
  germination_time: 7–21 days
  plant_spacing: 60–120 cm
  row_spacing: 150–250 cm
  optimal_temperature: {text: 23–27 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–38 °C, credit: FAO EcoCrop}
  time_to_harvest:
    - 55–80 days for eating
    - 130–200 days for sponges
  crop_yield: 15–25 t/ha
  uses: Young sponge gourds are cooked, and ripe ones make loofahs.
  varieties: Indian sponge gourds include Pusa Chikni, Pusa Supriya and Pusa Sneha.
  planting_method:
    - Soak sponge gourd seed for a day, sow it in warmth and give the vines a strong trellis.
    - {text: "To grow sponge gourd in India, sow 3–5 kg/ha of Pusa Chikni, Pusa Sneha or Pusa Supriya in February–March or June–July at 2.5 m × 60 cm. The crop needs manure and about 60:40:40 kg/ha NPK, and pick every three or four days before fibre forms.", conditions: [South Asia]}
  harvest:
    - Pick sponge gourds at 15–20 cm to eat; for loofahs, wait until they are brown and light, then peel them.
    - For luffa sponges, grow the vine on a strong trellis for 150–200 warm days and leave the fruit until light, brown and dry. Peel, shake out the seeds and rinse. Pick at under 15 cm to eat.
  toxicity: Never eat a sponge gourd fruit that is unusually bitter, as it can cause severe vomiting and diarrhoea even when cooked.
  lifespan: Sponge gourd is an annual vine.
  size: Sponge gourd vines run for 5 m or more.
  storage: Sponge gourd keeps for only a few days at room temperature, and about a week at 10–12 °C.
  origin: Sponge gourd comes from South and South-East Asia.
  diseases: For yellow mosaic and leaf curl in sponge gourd, uproot affected young vines and control whitefly with yellow traps and neem. For angular yellow patches of downy mildew, spray mancozeb, following the label.
relations:
  is_a: [cucurbit]
