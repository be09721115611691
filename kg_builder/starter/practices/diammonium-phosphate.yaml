name: diammonium phosphate
kind: input
category: fertilizer
aliases: [DAP, 18-46-0, डीएपी]
facts:
  description:
    - Diammonium phosphate, or DAP, is a granular fertiliser with 18% nitrogen and 46% phosphate.
    - The difference between mono-ammonium phosphate (MAP) and di-ammonium phosphate (DAP) is their ratio and reaction. DAP is 18% nitrogen and 46% phosphate, briefly alkaline, and used as a basal dose. MAP is 11:52, or 12:61 in the soluble grade, and is acidic, safer near seed and suited to drip.
  uses:
    - DAP supplies phosphorus for roots and early growth, with some starter nitrogen.
    - To prepare DAP karaisal (2% DAP spray) for pulses, soak 4 kg DAP overnight in 10–20 litres of water. Pour off the clear liquid, make it up to 200 litres and spray one acre in the evening, at first flowering and a fortnight later.
    - One 50 kg bag of DAP can be replaced by three bags of single superphosphate plus 20 kg urea. The swap gives the same phosphorus and nitrogen, and adds sulphur for oilseeds and pulses.
  fertilizer:
    - Apply DAP at sowing, typically 100–130 kg per hectare for cereals; go by a soil test.
    - Place DAP about 5 cm beside and below the seed, and do not mix it with seed, as its ammonia harms seedlings.
    - DAP does little as a late top dressing, because phosphorus hardly moves in soil.
    - Do not mix DAP with zinc sulphate or lime.
    - Drill DAP at sowing, about 5 cm below or beside the seed, because phosphorus hardly moves in soil and top dressing is largely wasted. A 50 kg bag supplies 9 kg nitrogen and 23 kg P2O5, enough phosphorus for an acre of most cereals and pulses.
    - In place of one 50 kg bag of DAP, use three bags of single superphosphate with 20 kg urea, or one and a half bags of NPK 12:32:16, or one bag of triple superphosphate with 20 kg urea. Superphosphate is better for oilseeds and pulses, as it also supplies sulphur.
    - For a 2% DAP spray on pulses, soak 4 kg of DAP overnight in a bucket of water, strain off the clear liquid and make it up to 200 litres for an acre. Spray in the evening at flowering and again 15 days later.
    - Do not mix DAP or superphosphate with zinc sulphate, as they form insoluble zinc phosphate. Drill the DAP and broadcast the zinc separately.
relations:
  is_a: [fertilizer]
