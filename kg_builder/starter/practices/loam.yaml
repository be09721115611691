name: loam
kind: input
category: soil type
aliases: [loamy soil, loam soil, sandy loam, domat, दोमट मिट्टी]
facts:
  description: Loam is a crumbly soil of roughly 40% sand, 40% silt and 20% clay.
  uses: Loam suits almost all crops, as it holds water and nutrients yet drains well.
  soil:
    - Keep loam in good heart with yearly compost, mulch and little digging.
    - Moist loam forms a ball in the hand that crumbles when poked.
  water: Loam usually needs a deep watering about once a week in dry weather.
