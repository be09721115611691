name: mandarin
kind: crop
category: fruit
scientific_name: Citrus reticulata
aliases: [mandarin orange, tangerine, clementine, satsuma, kinnow, santra, khasi mandarin, संतरा, mandarina, 橘子]
facts:
  description: Mandarin is a small citrus tree with sweet, loose-skinned fruit.
  optimal_rainfall: {text: 1200–1800 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–4000 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 6–6.8, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 23–34 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 12–38 °C, credit: FAO EcoCrop}
  family: Rutaceae
  varieties: Mandarins include satsuma, clementine, Kinnow, Nagpur and Khasi.
  plant_spacing: 4–6 m
  height: 3–7 m
  crop_yield: 10–30 t/ha
  frost_tolerance: Satsuma mandarins stand brief cold to about -8 °C, but other mandarins and all the fruit are more tender.
  harvest: Clip mandarins once they are coloured and sweet, since pulling tears the skin.
  pollination: Many mandarins fruit alone, but clementines and some hybrids crop better, with more seeds, beside a pollinator.
  toxicity: Mandarin fruit is safe for people, but the peel, oil and leaves can upset dogs and cats.
  origin:
    - Mandarin comes from southern China.
    - Most of the world's mandarin crop is grown in China.
relations:
  is_a: [citrus]
