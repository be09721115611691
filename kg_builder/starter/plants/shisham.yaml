name: shisham
kind: plant
category: tree
scientific_name: Dalbergia sissoo
aliases: [sheesham, sissoo]
facts:
  description: Shisham is a nitrogen-fixing timber tree of river plains in northern South Asia.
  planting_method: To grow shisham, plant stumps or seedlings 3–4 m apart with the monsoon in sandy, well-drained loam. It dies back on heavy, waterlogged soil. Timber takes 20–30 years.
  uses: Shisham, or North Indian rosewood, gives a hard, durable timber for furniture and doors, along with fuel and leaf fodder.
