name: chinese potato
kind: crop
category: root
scientific_name: Coleus rotundifolius
aliases: [koorka, siru kizhangu]
facts:
  description: Chinese potato (koorka) is a small aromatic tuber crop of the mint family.
  planting_method: {text: "To grow koorka in south India, sprout tubers in a nursery in May–June and plant 10–15 cm tip cuttings at 30 × 15 cm on raised beds in July–September. Earth up at 45 days and dig at about five months.", conditions: [South Asia]}
