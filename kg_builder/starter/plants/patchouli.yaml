name: patchouli
kind: crop
category: herb
scientific_name: Pogostemon cablin
facts:
  description: Patchouli is a shade-tolerant tropical herb whose dried leaves are distilled for perfume oil.
  planting_method: To grow patchouli, plant rooted cuttings 45–60 cm apart in moist, drained, nematode-free soil in light shade. Cut the tops at five months and every three months after, and dry them in shade before distilling.
  uses: Patchouli's dried leaves are distilled for a heavy, earthy perfume oil. Indonesia produces most of it.
  diseases: Wilting in patchouli is usually root-knot nematode or root rot in wet soil. Use clean cuttings on raised beds with neem cake and Trichoderma, and do not replant the same land.
  shade_tolerance: Patchouli tolerates shade, and is often grown under taller trees.
