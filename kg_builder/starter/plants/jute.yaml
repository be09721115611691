name: jute
kind: crop
category: fibre
scientific_name: Corchorus
aliases: [tossa jute, white jute, जूट, yute, 黄麻]
facts:
  description:
    - Jute is a tall annual of hot, wet lowlands, grown for its stem fibre.
    - Jute, the golden fibre, comes from the bark of the plant's stem, loosened by soaking in water, which is called retting. It is woven into sacks and hessian (burlap).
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
  varieties:
    - Indian jutes include JRO 524 (Navin) and JRO 204 (Suren).
    - {text: "Jute varieties for India include the tossa kinds JRO 524 (Navin), JRO 204 (Suren), JRO 128 and JRO 8432, and the white kinds JRC 321 and JRC 212, which stand waterlogging better.", conditions: [South Asia]}
  planting_method:
    - Sow jute in rows in a very fine seedbed, then thin and weed it at three weeks.
    - For seed treatment of jute, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
    - To grow jute, sow 2–3 kg of seed per acre shallowly in rows 25–30 cm apart in a fine seedbed with the pre-monsoon showers. Weed and thin to 5–7 cm at three weeks and again at five to six. Cut at 110–120 days and ret the stems in clean water.
  planting_time:
    - Sow jute with the pre-monsoon showers.
    - {text: "In eastern India and Bangladesh, sow tossa jute from mid-March to the end of April, and white jute from late February on low land. Sowing old tossa varieties too early makes them flower prematurely.", conditions: [South Asia]}
  soil: Jute likes fertile alluvial loam.
  fertilizer:
    - Jute typically gets 40–80 kg N, 20–40 kg P2O5 and 30–40 kg K2O per hectare; go by a soil test.
    - Jute needs about 60–80 kg N, 30–40 kg P2O5 and 30–40 kg K2O per hectare. Give the phosphorus and potash at sowing and the nitrogen in two halves, after weeding at three and six weeks.
  harvest:
    - Cut jute at about 120 days, soak the bundles in slow water for two to three weeks, then strip and dry the fibre.
    - To ret jute, leave the cut bundles for three or four days to shed their leaves, then sink them in clean, slow-moving water for 15–20 days, until the fibre slips easily. Weigh them down with stones or water-filled bags, since mud and banana stems darken the fibre. Strip, wash and sun-dry it.
    - {text: "In India and Bangladesh jute is sown from March to May and harvested from July to September, when the monsoon has filled the ponds used for retting.", conditions: [South Asia]}
  pests:
    - The main pests of jute are semilooper, hairy caterpillar, stem weevil and yellow mite.
    - For pest control in jute, pick off clusters of hairy caterpillars and put up bird perches. Spray spiromesifen for yellow mite, which curls and bronzes the top leaves, and lambda-cyhalothrin or emamectin benzoate for semilooper and hairy caterpillar, following the label.
  diseases:
    - Stem rot is the main disease of jute.
    - To control stem rot and root rot in jute, treat the seed with carbendazim or Trichoderma, lime acid soil, give potash and drain the field. Remove diseased plants and spray carbendazim or copper oxychloride at first signs, following the label.
  propagation: Jute is grown from seed.
  origin:
    - White jute comes from South Asia, and tossa jute probably from Africa.
    - Most of the world's jute crop is grown in India and Bangladesh.
    - West Bengal is the largest jute-producing state in India, with about four-fifths of the crop, followed by Bihar and Assam. The mills lie along the Hooghly river.
  light: Jute needs full sun.
  water: Jute is mostly rain-fed, but needs watering before the monsoon, and seedlings cannot stand waterlogging.
  lifespan: Jute is an annual.
  toxicity: Young jute leaves are eaten as a vegetable, but the seeds are poisonous to people and livestock.
  storage: Dry jute fibre fully in the sun, then bale it and keep it off the floor, away from damp and fire.
  companions: Rotate jute with rice, followed by potato, mustard or wheat.
  weeds:
    - Weed jute about three weeks after sowing, and again two to three weeks later.
    - For weed control in jute, hoe between the rows at one and three weeks and hand-weed at thinning. Quizalofop kills grass weeds at 15–20 days, following the label.
  pollination: Jute is mainly self-pollinating.
  germination_time: 3–5 days
  symptoms: Jute with curled, coppery top leaves has yellow mite; dark patches on the stem are stem rot; and eaten tips with side branching mean semilooper or stem weevil. Flowering on short plants comes from sowing too early.
  yield: {text: "In India, jute yields about 10–14 quintals of dry fibre per acre. Cutting at 100–110 days gives finer fibre, and at 120–135 days more weight.", conditions: [South Asia]}
  frost_tolerance: Jute is frost tender, so sow or plant it out only after the last frost.
  temperature: Jute needs a hot, humid climate, about 24–35 °C, with over 1,500 mm of rain, fertile alluvial soil and plenty of water for retting. The Ganges-Brahmaputra delta has ideal conditions.
