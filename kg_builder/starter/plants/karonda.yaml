name: karonda
kind: crop
category: fruit
scientific_name: Carissa carandas
aliases: [karaunda, karvand, kalakkai]
facts:
  description: Karonda is a thorny, drought-hardy shrub with sour berries used for pickles, often grown as a live fence.
  planting_method: To grow karonda, plant seedlings or layers with the monsoon, 1 m apart for a hedge or 3–4 m for fruit. It needs little water or manure and bears from the third year.
  uses: Karonda's sour berries are made into pickle, jam and candied fruit, and the thorny bush makes a stock-proof hedge.
  drought_tolerance: Karonda is drought tolerant once established, but yields more with water in long dry spells.
