name: prickly pear
kind: crop
category: fruit
scientific_name: Opuntia
aliases: [nopal]
facts:
  description: Prickly pear is an American cactus whose young pads (nopales) and fruit (tunas) are eaten once the fine spines are removed. Mexico grows the most. To root a pad, dry the cut for a week and stand it in gritty soil.
  drought_tolerance: Prickly pear is drought tolerant once established, but yields more with water in long dry spells.
