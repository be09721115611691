name: barnyard millet
kind: crop
category: cereal
scientific_name: Echinochloa frumentacea
aliases: [sanwa, jhangora, kuthiraivali]
facts:
  description: Barnyard millet is a fast-growing small millet, grown for grain and fodder, that stands both drought and wet soil.
  seed_rate: 8–12 kg/ha
  time_to_harvest: 75–100 days
  planting_method: To grow barnyard millet, drill it 3 cm deep in rows 25 cm apart at the start of the rains, and weed at about 20 and 40 days.
  uses: Barnyard millet grain is cooked like rice, and in India is eaten on fast days. The straw is good fodder.
  frost_tolerance: Barnyard millet is frost tender, so sow or plant it out only after the last frost.
  drought_tolerance: Barnyard millet is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
