name: prickly pear
kind: crop
category: fruit
scientific_name: Opuntia
aliases: [nopal]
facts:
  description: Prickly pear is an American cactus whose young pads (nopales) and fruit (tunas) are eaten once the fine spines are removed. Mexico grows the most. To root a pad, dry the cut for a week and stand it in gritty soil.
  drought_tolerance: Prickly pear is drought tolerant once established, but yields more with water in long dry spells.
  pests: White, cottony patches on prickly pear that stain red when crushed are cochineal scale. Blast them off with a hose, scrub with soapy water, and remove badly covered pads.
  reproduction: Prickly pear reproduces from fallen pads, which root where they lie, and by seed. Bees pollinate the flowers, and birds and mammals disperse the seeds.
