name: leek
kind: crop
category: vegetable
scientific_name: Allium ampeloprasum
synonyms: [Allium porrum]
aliases: [puerro]
facts:
  description:
    - Leek is a hardy, mild allium grown for its thick white stem.
    - The white shank of a leek is a bundle of leaf bases, blanched by earthing up. It is related to onion and garlic, and is the emblem of Wales.
  optimal_rainfall: {text: 750–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 350–2800 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 6–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–24 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 6–27 °C, credit: FAO EcoCrop}
  sowing_depth: 0.5–1 cm
  germination_time: 8–16 days
  plant_spacing: 15–20 cm
  row_spacing: 30–45 cm
  time_to_harvest: 90–150 days from transplanting
  crop_cycle: {text: 120–150 days, credit: FAO EcoCrop}
  crop_yield: 20–40 t/ha
  height: 0.5–0.9 m
  origin:
    - Leek comes from the Mediterranean and western Asia.
    - Indonesia, France, Belgium and Turkey are among the main growers of leeks. The leek is a national emblem of Wales.
  uses: Leeks are used in soups, stews and pies.
  varieties: Well-known leeks include Musselburgh, King Richard and Bandit.
  planting_method:
    - Drop pencil-thick leek seedlings into holes 15 cm deep, water them in, and earth up later for longer white stems.
    - To grow leeks, drop pencil-thick seedlings into holes 15 cm deep and 15 cm apart, and fill the holes with water rather than soil. Keep moist, earth up for longer white stems, and lift from autumn as needed.
  planting_time:
    - Sow leeks indoors in late winter and plant out in spring or early summer.
    - "Sow leeks in early spring, eight to ten weeks before planting out, as they need 100–150 days. A late-spring sowing is still worthwhile: they stand frost, grow on through autumn and can be eaten at any size. Seed over two years old sprouts poorly."
  frost_tolerance: Winter leeks stand about -10 °C, while early kinds take only light frost.
  harvest: Lift leeks as needed once the stems are 2–3 cm thick.
  storage: Leeks keep about two weeks in a fridge.
  toxicity: Leek is safe for people but, raw, cooked or dried, is poisonous to dogs and cats, and in quantity to horses and cattle.
  fertilizer:
    - Feed leek with plenty of compost before planting and nitrogen once or twice in summer.
    - Leek typically gets 120–180 kg N, 60–80 kg P2O5 and 100–150 kg K2O per hectare; go by a soil test.
  lifespan: Leek is a biennial that is grown as an annual.
  propagation:
    - Propagate leek from seed.
    - To regrow a leek, stand the bottom 3–5 cm with its roots in shallow water for a week, then plant it. It gives one thinner stem or a supply of greens before flowering.
  pollination: Leek needs no pollination to give a crop, unless you want seed.
  symptoms: A leek with a hard central stalk and a bud has bolted. Pull it at once, discard the woody core and cook the rest. Left alone it often makes small offsets that can be replanted.
  pests: Leeks with tunnels, split stems and small brown pupae inside have allium leaf miner or leek moth. No home spray works well. Grow them under insect mesh, especially in spring and autumn, and destroy infested plants.
  seed_rate: 2–4 kg/ha when transplanted
  drought_tolerance: Leek is sensitive to drought and needs steady moisture to crop well.
  shade_tolerance: Leek tolerates light shade, though the crop is smaller and later than in full sun.
relations:
  is_a: [allium]
  companion_of: [carrot]
