name: jute
kind: crop
category: fibre
scientific_name: Corchorus
aliases: [tossa jute, white jute, जूट, yute, 黄麻]
facts:
  description: Jute is a tall annual of hot, wet lowlands, grown for its stem fibre.
  family: Malvaceae
  sowing_depth: 2–3 cm
  seed_rate: 4–8 kg/ha
  plant_spacing: 5–8 cm
  row_spacing: 25–30 cm
  optimal_ph: 6–7.5
  optimal_temperature: 24–35 °C
  time_to_harvest: 100–130 days
  crop_yield: 2–3.5 t/ha of dry fibre
  height: 2.5–4 m
  uses: Jute is made into sacks, twine and carpet backing, and its young leaves are eaten.
  varieties: Indian jutes include JRO 524 (Navin) and JRO 204 (Suren).
  planting_method:
    - Sow jute in rows in a very fine seedbed, then thin and weed it at three weeks.
    - For seed treatment of jute, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
  planting_time: Sow jute with the pre-monsoon showers.
  soil: Jute likes fertile alluvial loam.
  fertilizer: Jute typically gets 40–80 kg N, 20–40 kg P2O5 and 30–40 kg K2O per hectare; go by a soil test.
  harvest: Cut jute at about 120 days, soak the bundles in slow water for two to three weeks, then strip and dry the fibre.
  pests: The main pests of jute are semilooper, hairy caterpillar, stem weevil and yellow mite.
  diseases: Stem rot is the main disease of jute.
  propagation: Jute is grown from seed.
  origin:
    - White jute comes from South Asia, and tossa jute probably from Africa.
    - Most of the world's jute crop is grown in India and Bangladesh.
  light: Jute needs full sun.
  water: Jute is mostly rain-fed, but needs watering before the monsoon, and seedlings cannot stand waterlogging.
  lifespan: Jute is an annual.
  toxicity: Young jute leaves are eaten as a vegetable, but the seeds are poisonous to people and livestock.
  storage: Dry jute fibre fully in the sun, then bale it and keep it off the floor, away from damp and fire.
  companions: Rotate jute with rice, followed by potato, mustard or wheat.
  weeds: Weed jute about three weeks after sowing, and again two to three weeks later.
  pollination: Jute is mainly self-pollinating.
  germination_time: 3–5 days
