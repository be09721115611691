name: melon
kind: crop
category: fruit
scientific_name: Cucumis melo
aliases: [muskmelon, musk melon, cantaloupe, honeydew melon, rockmelon, kharbuja, kharbooja, खरबूजा, melón, 甜瓜]
facts:
  description:
    - Melon is a trailing annual with sweet, fragrant fruit that ripens best in hot, dry weather.
    - Cantaloupe, honeydew and muskmelon are all one species of trailing vine, related to cucumber. The seeds lie in the hollow centre of the fruit.
  optimal_ph: {text: 6–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5–8.7, credit: FAO EcoCrop}
  sowing_depth: 1.5–2.5 cm
  seed_rate: 1–3 kg/ha
  germination_time: 4–10 days
  germination_temperature: 24–32 °C
  plant_spacing: 45–90 cm
  row_spacing: 150–250 cm
  optimal_temperature: {text: 18–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 9–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 75–110 days from sowing
  crop_cycle: {text: 50–120 days, credit: FAO EcoCrop}
  crop_yield: 15–30 t/ha
  origin:
    - Melon was domesticated in both Asia and Africa.
    - The largest producer of melon today is China.
    - California and Arizona grow most of the cantaloupes and honeydew melons in the United States.
  uses:
    - Melons are eaten fresh.
    - Cantaloupe melon is about 90% water, with 34 calories per 100 g, and is rich in vitamins A and C.
  varieties: Melons include cantaloupe, honeydew and Galia types; Hara Madhu and Pusa Madhuras are Indian varieties.
  planting_time: Sow melons after frost, in soil above 21 °C; in India, sow in late winter for a summer crop.
  water: Water melons deeply each week, and cut back as the fruit ripens.
  optimal_rainfall: {text: 1000–1300 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 900–2500 mm, credit: FAO EcoCrop}
  fertilizer:
    - Melons typically get 80–120 kg N, 50–60 kg P2O5 and 50–60 kg K2O per hectare; go by a soil test.
    - A muskmelon crop needs about 20 t of farmyard manure, 80–100 kg N, 50–60 kg P2O5 and 50–60 kg K2O per hectare. Apply a third of the nitrogen at sowing and the rest before flowering.
  pruning:
    - In short summers, pinch melon tips and keep about four fruits per plant.
    - In a greenhouse or short season, pinch a melon's tip after five leaves, keep four side shoots, and allow one fruit on each. Stop the shoots two leaves beyond the fruit, and sling hanging melons in nets.
  harvest:
    - Pick cantaloupes when fragrant and slipping easily from the stalk; cut honeydews when the skin turns creamy.
    - A cantaloupe is ripe when it smells sweet, turns tan under the netting and slips from the stalk with light pressure. Honeydews do not slip; cut them when creamy and slightly soft at the flower end.
  storage: Ripe melons keep about a week in a fridge.
  toxicity: Melon flesh is safe for people and dogs, but large pieces of rind can block a dog's gut.
  size: Melon vines stay about 0.3–0.5 m high and trail for 1.5–3 m.
  lifespan: Melon is an annual.
  planting_method:
    - Sow two or three melon seeds per spot in warm soil enriched with compost, and thin to the strongest one or two.
    - To grow cantaloupes and other melons at home, sow indoors three weeks before planting and set out 60–90 cm apart when nights stay above 15 °C (60 °F). Give full sun, rich soil and steady water, easing off as they ripen. Cool climates need a greenhouse or frame.
    - {text: "To grow muskmelon in north India, sow 2–3 kg/ha in February–March on beds 2 m wide, 60 cm apart. Hara Madhu, Pusa Madhuras, Punjab Sunehri and Durgapura Madhu are good varieties. The crop needs manure and about 80:50:50 kg/ha NPK, and water less as fruit ripens.", conditions: [South Asia]}
  symptoms:
    - Young cantaloupes that shrivel and drop despite hand pollination are being shed because of heat, too little pollen, or a vine too small or already loaded. Pollinate early on the morning that the flower opens, using two or three males, and water evenly. Later flowers usually hold.
    - Melon seedlings that die within a week or two usually have damping off from cold, wet soil, or were shocked by transplanting. Sow singly in fresh mix at about 25 °C (77 °F), give strong light, water sparingly from below and never disturb the roots.
    - "Winding white lines in melon leaves are leaf miner tunnels. A few do no real harm: squash the grub at the end of the trail or remove the leaf. Sprays are seldom needed."
    - Bland melons come from cool, cloudy weather, diseased leaves, too many fruits or heavy watering near harvest, which also splits them. Keep three or four a plant and water less in the last two weeks.
  pests: For pest control in a muskmelon field, hand-pick red pumpkin beetles from seedlings, hang cue-lure traps for fruit fly and bury stung fruit. Spray neem in the evening for aphids, whitefly and leaf miner, following the label.
  container: Grow one small-fruited melon in a pot at least 40 cm wide, up a trellis in the hottest spot. Water daily, feed weekly and keep two to four fruits.
  diseases: For disease control in a muskmelon field, keep the beds dry by watering only the furrows, and rotate against wilt. Spray mancozeb or cymoxanil-mancozeb for downy mildew and hexaconazole for powdery mildew, following the label. Sulphur can scorch melons.
  frost_tolerance: Melon is frost tender, so sow or plant it out only after the last frost.
  shade_tolerance: Melon does not tolerate shade, and crops poorly with less than six hours of sun.
  temperature: Melons need a hot, dry, sunny climate, about 24–32 °C, with irrigation. Rain and cloud during ripening make the fruit bland.
relations:
  is_a: [cucurbit]
