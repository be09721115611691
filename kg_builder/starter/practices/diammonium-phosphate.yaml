name: diammonium phosphate
kind: input
category: fertilizer
aliases: [DAP, 18-46-0, डीएपी]
facts:
  description: Diammonium phosphate, or DAP, is a granular fertiliser with 18% nitrogen and 46% phosphate.
  uses: DAP supplies phosphorus for roots and early growth, with some starter nitrogen.
  fertilizer:
    - Apply DAP at sowing, typically 100–130 kg per hectare for cereals; go by a soil test.
    - Place DAP about 5 cm beside and below the seed, and do not mix it with seed, as its ammonia harms seedlings.
    - DAP does little as a late top dressing, because phosphorus hardly moves in soil.
    - Do not mix DAP with zinc sulphate or lime.
relations:
  is_a: [fertilizer]
