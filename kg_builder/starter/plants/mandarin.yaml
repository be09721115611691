name: mandarin
kind: crop
category: fruit
scientific_name: Citrus reticulata
aliases: [mandarin orange, tangerine, clementine, satsuma, kinnow, santra, khasi mandarin, संतरा, mandarina, 橘子, mandrine, mandrine orange, mandarine]
facts:
  description:
    - Mandarin is a small citrus tree with sweet, loose-skinned fruit.
    - Tangerines, clementines and satsumas are all kinds of mandarin, a small, loose-skinned citrus from China. Clementines and satsumas are usually seedless.
    - Tangerines, clementines and satsumas are all kinds of mandarin, which is smaller, flatter and easier to peel than an orange. Clementines and satsumas are usually seedless.
  optimal_rainfall: {text: 1200–1800 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–4000 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 6–6.8, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 23–34 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 12–38 °C, credit: FAO EcoCrop}
  family: Rutaceae
  varieties:
    - Mandarins include satsuma, clementine, Kinnow, Nagpur and Khasi.
    - {text: "The main mandarin (santra) varieties in India are Nagpur mandarin in central India, Kinnow in Punjab, Haryana and Rajasthan, Khasi mandarin in the north-east, Darjeeling or Sikkim mandarin in the eastern Himalayas, and Coorg mandarin in the south. Daisy and W. Murcott are newer choices.", conditions: [South Asia]}
    - {text: "Varieties of mandarin orange in India are Khasi mandarin in Meghalaya and the north-east, Darjeeling and Sikkim mandarin in the eastern Himalaya, Nagpur in central India, Coorg in the south and Kinnow in Punjab, Haryana and Rajasthan.", conditions: [South Asia]}
  plant_spacing: 4–6 m
  height: 3–7 m
  crop_yield: 10–30 t/ha
  harvest: Clip mandarins once they are coloured and sweet, since pulling tears the skin.
  pollination: Many mandarins fruit alone, but clementines and some hybrids crop better, with more seeds, beside a pollinator.
  toxicity: Mandarin fruit is safe for people, but the peel, oil and leaves can upset dogs and cats.
  origin:
    - Mandarin comes from southern China.
    - Most of the world's mandarin crop is grown in China.
    - California grows most of the mandarins in the United States. India's Nagpur, Coorg and Khasi oranges and Punjab's kinnow are all mandarins.
  temperature:
    - To protect mandarin trees from sunburn, whitewash the trunk and main limbs with lime before summer and keep the low branches. Shade young trees with thatch, mulch and irrigate regularly. A kaolin spray protects exposed fruit, following the label.
    - Mandarins need a subtropical or Mediterranean climate with warm summers and cool autumn nights. Satsumas are among the most cold-hardy of sweet citrus fruits.
  planting_method:
    - {text: "To grow Khasi mandarin in north-east India, plant healthy grafts or nucellar seedlings 5 m apart on terraces in June–August. Lime and manure yearly, mulch in winter, avoid digging crops such as ginger under the trees, and watch for trunk borer. Harvest in November–January.", conditions: [South Asia]}
    - {text: "To grow kinnow in north India, plant trees budded on rough lemon 6 m apart in February–March or August–October, in drained, non-saline soil. Irrigate weekly in summer, spray zinc on the spring flush and harvest in January–February from the fourth year.", conditions: [South Asia]}
  container: Mandarins and clementines grow well in pots in full sun with citrus feed. Among seedlings, keep the one with the sturdiest stem and best roots; lost upper leaves regrow if the stem is green. Grafted satsumas fruit much sooner.
  symptoms:
    - "Fruit drop in mandarin comes in three waves: after set, in summer heat and before harvest. Irrigate and mulch in dry months, and prune dead twigs. Spray a growth regulator such as NAA with carbendazim before the last wave, following the label. Trap fruit flies and destroy fallen fruit."
    - Yellowing of mandarin or kinnow leaves is usually zinc deficiency if they are small and yellow between the veins, or root rot if the veins themselves turn yellow. Uneven blotches with lopsided fruit suggest greening. On hill orchards, also look for trunk borer holes.
  yield: A mature mandarin tree gives about 500–1,000 fruits a year with good care. Clip them with a short stalk when they colour, instead of pulling, which tears the rind.
  fertilizer: A bearing kinnow or mandarin needs about 50–80 kg of farmyard manure, 1.3–1.7 kg urea, 1.5–2 kg superphosphate and 500 g muriate of potash a year. Apply the manure in winter, half the urea before flowering and half after fruit set.
  propagation: {text: "In north-east India, Khasi mandarin is raised from nucellar seedlings, which bear after seven or eight years, or wedge-grafted on rough lemon or Rangpur lime, bearing in about four. Use only scions from tested, healthy trees.", conditions: [South Asia]}
  pests: Sucking pests of mandarin and kinnow are psylla, aphids, whitefly and blackfly, which attack each new flush. Spray horticultural oil, neem or thiamethoxam as the flush opens, following the label, and never during bloom.
  companions: Intercrop young mandarin with short legumes such as pea, French bean, moong or cowpea. Avoid thirsty or tall crops, and digging crops such as ginger close to the trees.
  frost_tolerance: Mandarins are frost tender, though Satsuma trees stand brief cold to about -8 °C; the fruit is harmed sooner.
  uses: A mandarin has about 45 calories and is a good source of vitamin C. Mandarins are eaten fresh, juiced or canned in segments, and their season is late autumn and winter.
relations:
  is_a: [citrus]
