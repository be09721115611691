name: stylo
kind: crop
category: forage
scientific_name: Stylosanthes
aliases: [stylosanthes]
facts:
  description:
    - Stylo is a drought-hardy tropical pasture legume for poor, acid soil, with about 12–18% protein. Sow it very shallow at the start of the rains, and graze it or cut it for hay.
    - Stylo is a drought-hardy tropical fodder legume for poor soils, pastures and bunds.
  planting_method: To grow stylo, scald or scratch the hard seed and broadcast 2.5–4 kg per acre at the start of the rains, covering it very lightly. Let it seed in the first year, then cut or graze it regularly.
  drought_tolerance: Stylo is drought tolerant once established, but yields more with water in long dry spells.
