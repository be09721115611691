name: ridge gourd
kind: crop
category: vegetable
scientific_name: Luffa acutangula
aliases: [ridgegourd, turai, torai, tori, jhinga, beerakaya, angled luffa, chinese okra, तोरई]
facts:
  description: Ridge gourd is a tropical climber with long, sharply ribbed fruit.
  sowing_depth: 2–3 cm
  seed_rate: 3–5 kg/ha
  germination_time: 6–14 days
  plant_spacing: 60–100 cm
  row_spacing: 150–250 cm
  optimal_temperature: 25–32 °C
  time_to_harvest: 55–75 days
  crop_yield: 12–25 t/ha
  origin: Ridge gourd comes from India.
  uses: Young ridge gourds are cooked in curries and chutneys.
  varieties: Indian ridge gourds include Pusa Nasdar, Arka Sujat and Arka Sumeet.
  planting_method: Soak ridge gourd seed overnight, sow it in manured pits and train the vines on a trellis.
  harvest: Pick ridge gourds about a week after flowering, before they turn fibrous.
relations:
  is_a: [cucurbit]
