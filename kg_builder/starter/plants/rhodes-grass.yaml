name: Rhodes grass
kind: crop
category: forage
scientific_name: Chloris gayana
aliases: [Boma Rhodes, Katambora]
facts:
  description: Rhodes grass is a leafy, fairly drought-tolerant African perennial grown for hay and grazing. Sow it on the surface of a fine, firm seedbed in the rains, and cut at early flowering, first after about three months.
  seed_rate: 3–10 kg/ha
  drought_tolerance: Rhodes grass is drought tolerant once established, but yields more with water in long dry spells.
