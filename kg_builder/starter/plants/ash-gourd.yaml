name: ash gourd
kind: crop
category: vegetable
scientific_name: Benincasa hispida
aliases: [wax gourd, winter melon, petha, 冬瓜]
facts:
  description: Ash gourd is a large trailing vine whose big fruit gets a white, waxy coat when ripe.
  time_to_harvest: 90–150 days
  storage: Whole ripe ash gourds keep for several months in a cool, dry place.
  lifespan: Ash gourd is an annual vine.
  size: Ash gourd vines run for 5 m or more.
  origin: Ash gourd comes from South and South-East Asia.
  uses: Ash gourd is grown for its large fruit, used in curries, soups, juice and the sweet petha.
  plant_spacing: 1–2 m
  toxicity: Ash gourd is safe to eat, but discard any that tastes bitter.
  harvest: Harvest ash gourd when the fruit is full-sized and covered in white wax.
  crop_yield: 20–35 t/ha
  sowing_depth: 2–3 cm
  germination_time: 6–12 days
  planting_method:
    - Sow two or three ash gourd seeds per spot in warm soil enriched with compost, and thin to the strongest one or two.
    - {text: "To grow ash gourd (petha) in India, sow in January–March or June–July in manured pits at 2.5 × 1.5 m. CO 1, CO 2, Kashi Dhawal and Pusa Ujwal are good varieties. Harvest at 120–150 days when the waxy bloom is full; the fruit keeps for months.", conditions: [South Asia]}
  pests: For pest control in ash gourd, hand-pick red pumpkin beetles from seedlings, trap fruit flies with cue-lure and cover young fruit. Spray neem for aphids and whitefly, following the label.
  diseases: For mosaic, downy mildew and fruit rot in ash gourd, uproot mottled young vines, rest fruit on straw and spray mancozeb in wet weather, following the label.
  frost_tolerance: Ash gourd is frost tender, so sow or plant it out only after the last frost.
relations:
  is_a: [cucurbit]
