name: potato
kind: crop
category: root
scientific_name: Solanum tuberosum
aliases: [aloo, alu, spud, irish potato, seed potato, आलू, patata, 马铃薯, 土豆]
facts:
  description: Potato is a cool-season plant grown for its starchy underground tubers.
  family: Solanaceae
  sowing_depth: 8–15 cm
  seed_rate: 1500–3500 kg/ha of seed tubers
  germination_time: 14–28 days for shoots to emerge
  germination_temperature: 10–20 °C
  plant_spacing: 20–35 cm
  row_spacing: 60–90 cm
  optimal_ph: {text: 5–6.2, credit: FAO EcoCrop}
  absolute_ph: {text: 4.2–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–30 °C, credit: FAO EcoCrop}
  time_to_harvest: 70–130 days from planting
  crop_cycle: {text: 90–160 days, credit: FAO EcoCrop}
  crop_yield: 20–45 t/ha
  height: 0.5–1 m
  storage_temperature:
    - 7–10 °C for eating
    - 2–4 °C for seed
  storage_life: 2–8 months in cool, dark storage
  origin:
    - Potato was domesticated in the Andes of Peru and Bolivia.
    - The leading producers of potato today are China and India.
  uses: Potatoes are boiled, baked or fried, and processed into crisps and starch.
  varieties:
    - Well-known potatoes include Russet Burbank, Yukon Gold, Maris Piper and Desiree.
    - Indian potatoes include Kufri Jyoti, Kufri Pukhraj, Kufri Bahar and, for crisps, Kufri Chipsona.
  planting_method:
    - Plant sprouted, certified seed potatoes with the eyes up, and earth up the stems as they grow.
    - Cut large seed potatoes into 40–50 g pieces with one or two eyes each, and let the cuts heal for two days.
    - Earth up (hill) potatoes when the stems are about 20 cm tall, and again three weeks later, to keep light off the tubers.
    - For seed treatment of potato, discard diseased tubers, let cut pieces heal for a few days and, where black scurf is common, use a locally approved tuber dressing, following its label.
  planting_time: Plant potatoes two to four weeks before the last frost, once the soil is above 7 °C; in the Indian plains, plant in early rabi.
  light: Potatoes need at least six hours of sun.
  water:
    - Give potatoes 25–50 mm of water a week, most of all while tubers form and swell.
    - Stop watering potatoes 10–15 days before harvest.
  optimal_rainfall: {text: 500–800 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 250–2000 mm, credit: FAO EcoCrop}
  soil: Potatoes like loose, well-drained, slightly acid sandy loam; fresh lime encourages scab.
  frost_tolerance: Frost blackens potato leaves, but young plants usually regrow from the tuber.
  fertilizer:
    - Potatoes typically get 120–180 kg N, 80–100 kg P2O5 and 100–150 kg K2O per hectare; go by a soil test.
    - Give potatoes half their nitrogen at planting and the rest at earthing up.
  pruning: Potatoes need no pruning, but cutting the tops 10–15 days before lifting toughens the skins.
  harvest: Dig new potatoes two to three weeks after flowering, and storage potatoes about two weeks after the tops die.
  storage: Cure potatoes for 10–14 days in the dark, then keep them cool, dark and airy.
  companions: Do not grow potatoes after tomato, pepper or eggplant, and leave three or four years between crops.
  pests: The main pests of potato are Colorado beetle, aphids, tuber moth, cutworms, wireworms, white grubs and cyst nematodes.
  diseases: The main diseases of potato are late blight, early blight, scab, black scurf, bacterial wilt, blackleg and viruses.
  weeds: Weed potatoes at about 25–30 days, when you earth them up.
  toxicity: Potato leaves, sprouts, berries and green tubers contain solanine and are poisonous to people, pets and livestock.
  pollination: Potatoes need no pollination to make tubers.
  lifespan: Potato is a perennial grown as an annual.
  container: Plant two or three seed potatoes in a 40-litre bag, and add compost as the stems grow.
  propagation: Propagate potato from certified seed tubers, planted whole or cut into pieces with one or two eyes each.
relations:
  companion_of: [bean, horseradish]
