name: palmarosa
kind: crop
category: herb
scientific_name: Cymbopogon martini
aliases: [rosha grass]
facts:
  description: Palmarosa is a drought-hardy perennial grass distilled for its rose-scented oil.
  planting_method: To grow palmarosa, raise about 2.5 kg/ha of seed in a nursery and transplant at 60 × 30–45 cm with the rains on drained land. Cut at full flowering, two to four times a year, for about four years.
  drought_tolerance: Palmarosa is drought tolerant once established, but yields more with water in long dry spells.
