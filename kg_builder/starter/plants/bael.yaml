name: bael
kind: crop
category: fruit
scientific_name: Aegle marmelos
aliases: [bel fruit, bael fruit, vilvam]
facts:
  description: Bael is a hardy, thorny Indian tree whose hard-shelled fruit is made into sherbet and preserves.
  planting_method: {text: "To grow bael in India, plant budded trees of NB-5, NB-9 or Goma Yashi 6–8 m apart in July–August. It tolerates drought and alkaline soil, and bears from the fourth or fifth year, ripening in April–May.", conditions: [South Asia]}
  symptoms: Fruit drop and cracking in bael follow uneven soil moisture and boron shortage. Mulch, water during fruit growth and spray borax, following the label.
  uses: Bael is native to India. Its hard-shelled fruit is made into sherbet and preserves, and its leaves are offered in Hindu worship.
  fertilizer: A bael tree of ten years or more needs about 50 kg of farmyard manure, 500 g N, 250 g P2O5 and 500 g K2O a year, applied at the start of the monsoon.
  drought_tolerance: Bael is drought tolerant once established, but yields more with water in long dry spells.
