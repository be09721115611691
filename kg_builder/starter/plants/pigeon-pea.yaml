name: pigeon pea
kind: crop
category: legume
scientific_name: Cajanus cajan
aliases: [pigeonpea, red gram, arhar, tur, toor, tuar, gungo pea, अरहर, gandul, 木豆, mbaazi, nandolo]
facts:
  description: Pigeon pea is a deep-rooted, drought-tolerant shrub grown as a pulse in the tropics.
  family: Fabaceae
  sowing_depth: 4–6 cm
  seed_rate: 12–20 kg/ha
  germination_time: 5–15 days
  plant_spacing: 15–30 cm
  row_spacing: 45–120 cm, wider for late kinds
  optimal_ph: {text: 5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.4, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–38 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–45 °C, credit: FAO EcoCrop}
  time_to_harvest: 120–270 days, by variety
  crop_yield: 0.8–2.5 t/ha
  height: 1–4 m
  origin:
    - Pigeon pea comes from India.
    - Most of the world's pigeon pea crop is grown in India.
    - Maharashtra and Karnataka are the leading pigeon pea (tur or arhar) states of India. Myanmar, Malawi and Tanzania are other large producers.
  uses:
    - Pigeon pea gives toor dal, green peas, fodder and firewood.
    - Toor (arhar) dal is pigeon pea seed that has been hulled and split. The dry dal is about 22% protein and a good source of folate and fibre.
  varieties:
    - Indian pigeon peas include Asha (ICPL 87119), Maruti, BSMR 736, UPAS 120 and Pusa 992.
    - {text: "Arhar varieties for India include early UPAS 120, Pusa 992, PAU 881 and Pusa Arhar 16 (120–150 days); medium Asha (ICPL 87119), BSMR 736, BDN 711, BDN 716 and TS 3R (150–190 days); and late Bahar, Narendra Arhar 1 and IPA 203 for the eastern plains.", conditions: [South Asia]}
    - {text: "Varieties of arhar (tur) in India include the early UPAS 120, Pusa 992, Manak, Paras and PAU 881, of 130–150 days; the medium Asha, Maruti and TJT 501; and the late Bahar, Narendra Arhar 1 and Malviya 13 for eastern Uttar Pradesh.", conditions: [South Asia]}
    - {text: "Red gram varieties for Tamil Nadu include the long-duration CO 6 and CO 8, the shorter CO(Rg) 7 and VBN 3, and the perennial BSR 1 for bunds and kitchen gardens.", conditions: [South Asia]}
  planting_method:
    - Coat pigeon pea seed with Rhizobium and sow it on ridges so that water drains away.
    - For seed treatment of pigeon pea, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
    - To grow arhar (tur, red gram), sow 5–6 kg of treated, inoculated seed per acre 4–5 cm deep on ridges, in rows 60 cm apart for early kinds and 90–120 cm for longer ones. Keep it weed-free for 60 days, never let water stand, and protect the flowers and pods from borers.
    - For arhar seed treatment, use Trichoderma or carboxin plus thiram against wilt, or metalaxyl where Phytophthora blight occurs, following the label. Coat with Rhizobium and phosphate bacteria just before sowing.
    - The seed rate of arhar is 6–8 kg per acre for early varieties, 4–6 kg for medium and late ones, and about 2 kg as an intercrop.
  planting_time:
    - Sow pigeon pea at the start of the monsoon.
    - {text: "In India, sow early arhar from late May to mid-June with irrigation, so that wheat can follow, and medium and late varieties from mid-June to mid-July with the monsoon.", conditions: [South Asia]}
  light: Pigeon pea needs full sun.
  water:
    - Pigeon pea is mostly rainfed; in dry spells irrigate at branching, flowering and pod filling.
    - If rain fails, irrigate arhar at budding and at pod filling, and avoid heavy watering in full flower. Standing water for even two days can kill young plants, so open a furrow between the rows.
  optimal_rainfall: {text: 600–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–4000 mm, credit: FAO EcoCrop}
  soil:
    - Pigeon pea needs deep, well-drained soil and dies in standing water.
    - For field preparation for arhar, plough deeply once, harrow twice and level, mixing in about 5 tonnes of farmyard manure per hectare. Sow on ridges on heavy soil, because even brief waterlogging kills the plants.
  frost_tolerance: Pigeon pea is damaged or killed by frost.
  fertilizer:
    - Pigeon pea typically gets 20–25 kg N, 50 kg P2O5, 20 kg K2O and 20 kg sulphur per hectare at sowing; go by a soil test.
    - Arhar needs about 40–50 kg DAP, 15 kg muriate of potash and 8 kg sulphur per acre at sowing, with zinc sulphate on deficient soil. A spray of 2% DAP or 1% 19:19:19 at flowering improves pod set.
    - For more flowers and pods in arhar, irrigate at budding if the soil is dry, and spray 2% DAP or 1% 0:52:34 at flowering and again 15 days later. Avoid urea top dressing, and keep pod borers down.
  harvest:
    - Harvest pigeon pea when about 80% of the pods are brown.
    - Harvest arhar when about 80% of the pods are brown. Cut the plants, dry them in bundles for a few days and beat out the seed; dry it to 9–10% moisture before storing.
  storage: Dry pigeon peas to about 10% moisture and store them airtight.
  companions:
    - Pigeon pea is intercropped with sorghum, soybean, cotton or peanut.
    - "Arhar grows slowly at first, so it intercrops well: sow one row to every four of soybean, two of sorghum or maize, or six to eight of cotton or groundnut. Sorghum also lessens its wilt."
  pests:
    - The main pests of pigeon pea are gram pod borer, spotted pod borer, pod fly and pod bugs.
    - For pest control in arhar, watch from budding for webbed flowers, pod borer and pod fly. Set pheromone traps and bird perches, spray neem first, then chlorantraniliprole or emamectin benzoate at flowering and lambda-cyhalothrin at pod filling if needed, following the label.
    - Tur pod fly maggots feed unseen on the seeds inside arhar pods, so spray by crop stage. Use lambda-cyhalothrin, dimethoate or thiamethoxam when pods begin to form and again during pod filling, following the label. Early varieties largely escape.
    - Sucking pests of arhar include pod bugs, aphids and jassids; pod bugs leave shrivelled, dark seed. Shake bugs into soapy water on small plots, or spray neem, dimethoate or thiamethoxam at podding, following the label.
    - Termites hollow the roots of arhar in dry, light soil. Use only rotted manure, clear stubble and irrigate if possible. Drench affected patches with fipronil or imidacloprid, following the label.
  diseases:
    - The main diseases of pigeon pea are fusarium wilt, sterility mosaic and phytophthora blight.
    - For disease control in arhar, grow a variety resistant to wilt and sterility mosaic, sow on ridges and treat the seed with Trichoderma. Use metalaxyl plus mancozeb for Phytophthora stem blight after heavy rain, following the label, and pull out bushy, flowerless plants early.
    - To control wilt in arhar, grow a resistant variety such as Asha or Maruti, treat the seed with Trichoderma, following the label, and keep the field out of arhar for three years. Intercropping with sorghum helps. No spray cures wilted plants, so uproot and burn them.
  weeds:
    - Keep pigeon pea weeded for its slow first 60 days.
    - For weed control in arhar, spray pendimethalin within two days of sowing and imazethapyr at 15–20 days, following the label, or hoe at 25 and 50 days. An intercrop of moong, urad or soybean smothers weeds.
  lifespan: Pigeon pea can live three to five years but is usually grown as an annual.
  propagation: Pigeon pea is grown from seed.
  toxicity: Pigeon peas are safe to eat cooked, and the leaves and pod husks make good fodder.
  pollination: Pigeon pea is mostly self-pollinating, though bees cause a good deal of crossing.
  symptoms:
    - Flower drop in arhar is partly natural, as most flowers never set. Heavy drop follows fog, cloud, drought, overwatering or larvae in the buds. Check for webbing and treat borers, irrigate lightly at budding, and spray NAA (Planofix) at flowering, following the label.
    - Yellowing or drying arhar is waterlogged if it stands in a low spot, has Phytophthora blight if stems show brown girdling patches after rain, or has wilt if the wood is streaked black. Drain the field and use metalaxyl plus mancozeb for blight, following the label; uproot wilted plants.
  pruning: Nip the top 5 cm of arhar plants at about 45–50 days to make them branch and carry more pods. Do it only on widely spaced, medium- or long-duration crops, and never near flowering.
  yield: {text: "In India, arhar yields about 6–10 quintals per acre as a sole crop and 3–5 as an intercrop.", conditions: [South Asia]}
  spacing: Space early arhar at 45–60 × 15 cm, and medium or late varieties at 90–120 × 20–30 cm. Transplanted or drip-irrigated arhar is spaced as widely as 150 × 60 cm.
  drought_tolerance: Pigeon pea is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
  shade_tolerance: Pigeon pea does not tolerate shade, so grow it on open ground clear of trees.
  temperature: Pigeon pea needs a warm, semi-arid tropical climate, about 20–35 °C with 600–1,000 mm of rain. The deep taproot stands drought, but frost and waterlogging kill it.
