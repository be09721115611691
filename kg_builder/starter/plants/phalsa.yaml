name: phalsa
kind: crop
category: fruit
scientific_name: Grewia asiatica
aliases: [falsa]
facts:
  description: Phalsa is a hardy shrub of hot, dry regions, grown for small purple summer berries.
  planting_method: {text: "To grow phalsa in north India, plant seedlings 2.5–3 m apart in July–August or February. Prune to about 1 m each January, manure afterwards and pick every other day in May–June.", conditions: [South Asia]}
  drought_tolerance: Phalsa is drought tolerant once established, but yields more with water in long dry spells.
