name: snake gourd
kind: crop
category: vegetable
scientific_name: Trichosanthes cucumerina
aliases: [chichinda, pudalangai]
facts:
  description: Snake gourd is a tropical climber with very long, slender fruit.
  planting_method:
    - Grow snake gourd on an overhead trellis about 2 m high, so that the fruit hangs straight.
    - {text: "To grow snake gourd in south India, sow in January or July in manured pits at 2.5 × 2 m and train it on a 2 m high pandal. CO 2, PKM 1 and Kaumudi are good varieties. Trap fruit flies and pick from 70–80 days.", conditions: [South Asia]}
  harvest: Pick snake gourds while tender, about two weeks after the flower opens.
  lifespan: Snake gourd is an annual vine.
  storage: Snake gourd keeps for only a few days at room temperature, and about a week at 10–12 °C.
  origin: Snake gourd comes from South and South-East Asia.
  uses: Snake gourd is grown for its long young fruit, which is cooked as a vegetable.
  plant_spacing: 1.5–2.5 m
  toxicity: Young snake gourd is safe to eat cooked, but discard any that tastes bitter.
  time_to_harvest: 60–90 days from sowing
  crop_yield: 15–25 t/ha
  sowing_depth: 2–3 cm
  germination_time: 6–12 days
  pests: For pest control in snake gourd, pick off the looping leaf caterpillars or spray Bt, following the label. Sleeve young fruit and hang cue-lure traps against fruit fly.
  fertilizer: For snake gourd or ash gourd, put about 10 kg of farmyard manure and 100 g of NPK mixture in each pit before sowing. Top-dress about 20 g of urea a pit at 30 days and again at fruit set.
  diseases: For disease control in snake gourd, uproot vines with mosaic, remove spotted leaves and spray mancozeb for downy mildew, following the label. Avoid sulphur and copper dusts, which scorch it.
relations:
  is_a: [cucurbit]
