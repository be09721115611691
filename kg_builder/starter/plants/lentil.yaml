name: lentil
kind: crop
category: legume
scientific_name: Lens culinaris
synonyms: [Lens esculenta, Vicia lens]
aliases: [masoor, masur, मसूर, lenteja, 小扁豆]
facts:
  description:
    - Lentil is a short, cool-season pulse with lens-shaped seeds.
    - Lentils are the lens-shaped seeds of a small legume, one or two to a pod. Red lentils are hulled and usually split. A pulse is any legume harvested as dry seed.
  family: Fabaceae
  sowing_depth: 3–5 cm
  seed_rate: 30–60 kg/ha, by seed size
  germination_time: 7–14 days
  plant_spacing: 3–10 cm
  row_spacing: 20–30 cm
  optimal_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.2, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–29 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–32 °C, credit: FAO EcoCrop}
  time_to_harvest: 90–140 days
  crop_cycle: {text: 70–240 days, credit: FAO EcoCrop}
  crop_yield: 0.8–2 t/ha
  height: 0.2–0.5 m
  origin:
    - Lentil was domesticated in western Asia.
    - The leading producers of lentil today are Canada, India and Australia.
    - Saskatchewan grows most of Canada's lentils, Montana leads in the United States, and Madhya Pradesh and Uttar Pradesh lead in India.
  uses:
    - Lentils are cooked as dal and in soups, and the straw is good fodder.
    - Cooked lentils have about 116 calories, 9 g of protein and 8 g of fibre per 100 g, with plenty of folate and iron and almost no fat.
  varieties:
    - Lentils come in red, green and brown types; Indian varieties include IPL 316, HUL 57 and Pant L 406.
    - {text: "Lentil varieties for India include Pant L 8, HUL 57, KLS 218 and LL 931 in the northern and eastern plains, and bold-seeded IPL 316, JL 3 and early L 4717 in the centre.", conditions: [South Asia]}
  planting_method:
    - Coat lentil seed with Rhizobium and drill it into a firm, clean seedbed.
    - For seed treatment of lentil, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
    - To grow lentil (masoor), drill 12–16 kg of small seed or 20–24 kg of bold seed per acre, treated and inoculated, 3–4 cm deep in rows 25–30 cm apart. Weed at 30 and 60 days and harvest as the pods turn brown, before they shatter.
    - For lentil seed treatment, use Trichoderma or carbendazim plus thiram against wilt and collar rot, following the label, then coat with Rhizobium and phosphate bacteria just before sowing.
  planting_time:
    - Sow lentil in early rabi, or in early spring in cold climates.
    - {text: "In India, sow lentil from mid-October to mid-November. After paddy it can be sown until early December, or broadcast into the standing rice a week or so before harvest.", conditions: [South Asia]}
  water:
    - Lentil needs at most one or two light irrigations, at branching and pod filling.
    - Lentil needs only one or two light irrigations, at about 40–45 days and at pod filling, and none if winter rain falls. Standing water yellows and kills it.
  optimal_rainfall: {text: 600–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 250–2500 mm, credit: FAO EcoCrop}
  soil:
    - Lentil needs well-drained soil and dies if waterlogged.
    - For field preparation for lentil (masoor), plough once, harrow twice and plank so that the soil is fine, level and moist. After paddy it can be drilled straight into the stubble.
  frost_tolerance: Lentil seedlings stand light frost, but the flowers do not.
  fertilizer:
    - Lentil typically gets 20 kg N, 40 kg P2O5 and 20 kg sulphur per hectare at sowing; go by a soil test.
    - Lentil needs about 35–40 kg DAP and 8 kg sulphur per acre at sowing, plus zinc sulphate after paddy on deficient soil. No urea top dressing is needed.
  harvest:
    - Harvest lentil when the lower pods are brown and rattle.
    - Lentils are harvested when the lowest pods turn brown and rattle. The low plants are pulled by hand, or cut close to the ground by machine, then dried and threshed.
  pests:
    - The main pests of lentil are aphids, pod borers and seed beetles.
    - For pest control in lentil, watch for aphids at flowering and pod borer later. Spray neem first, then imidacloprid for aphids or emamectin benzoate for borers if they spread, following the label.
    - To control aphids in lentil, check shoot tips from flowering onwards. Spray neem seed kernel extract on early colonies; if they spread and ladybirds are few, use dimethoate or imidacloprid, following the label. Timely sowing avoids the worst attack.
  diseases:
    - The main diseases of lentil are wilt, rust, and ascochyta and stemphylium blights.
    - For disease control in lentil, grow a variety resistant to wilt and rust, treat the seed with Trichoderma or carbendazim plus thiram and rotate crops. Spray mancozeb at the first rust or Stemphylium blight, following the label.
  weeds:
    - Weed lentil at about 30 and 55 days, because it competes poorly.
    - For weed control in lentil, spray pendimethalin within two days of sowing and hand-weed at 30–45 days. Quizalofop kills grasses in the standing crop, following the label.
  propagation: Lentil is grown from seed.
  light: Lentil needs full sun.
  lifespan: Lentil is an annual.
  toxicity: Lentils are safe to eat cooked, but raw dry seed can upset the stomach.
  storage: Dry lentil seed to about 9–10% moisture and store it in clean, airtight containers to keep out pulse beetles.
  companions: Rotate lentil with cereals, which use the nitrogen it leaves, and avoid growing it straight after another legume.
  pollination: Lentil is mainly self-pollinating.
  symptoms:
    - Lentil that yellows and dries in patches has wilt or root rot, often after early sowing or heavy watering. Orange-brown pustules are rust, and tan leaves falling in foggy weather are Stemphylium blight; spray mancozeb for those two, following the label.
    - "Lentil that yellows and dries in patches usually has wilt or root rot, made worse by standing water. No spray cures it: drain, and next time sow a resistant variety with Trichoderma-treated seed on another field. Brown pustules on the leaves are rust."
  yield: {text: "In India, lentil yields about 5–8 quintals per acre when drilled on time, and 3–4 when broadcast into paddy.", conditions: [South Asia]}
  shade_tolerance: Lentil does not tolerate shade, so grow it on open ground clear of trees.
  temperature: Lentils need a cool, dry climate with about 300–450 mm of rain and well-drained soil. Lentils are a summer crop on the Canadian prairies and a winter crop in India.
