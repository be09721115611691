name: zinc sulphate
kind: input
category: fertilizer
aliases: [zinc sulfate, zinc fertilizer, जिंक सल्फेट, znso4, zink sulphate, jink sulphate]
facts:
  description: Zinc sulphate is a soluble fertiliser sold with either 21% or 33% zinc.
  uses:
    - Zinc sulphate corrects zinc deficiency, which is common in rice, maize, wheat and citrus on alkaline soil.
    - Zinc sulphate comes as heptahydrate with 21% zinc and monohydrate with 33%, so 6.5 kg of the second equals 10 kg of the first. Chelated zinc (12%) costs more and is best kept for leaf sprays and drip.
  fertilizer:
    - Apply typically 25 kg of 21% zinc sulphate per hectare, or 15 kg of the 33% grade, at sowing; go by a soil test.
    - On a standing crop, zinc sulphate is typically sprayed at 5 g per litre with 2.5 g of slaked lime, two or three times 10–15 days apart.
    - One soil dressing of zinc sulphate lasts for 2–3 crops or more.
    - Do not mix zinc sulphate with DAP or other phosphate fertilisers.
    - The dose of zinc sulphate for field crops is 10 kg per acre of the 21% grade, or about 6 kg of the 33% grade, broadcast at sowing once in two or three crops. Severely deficient or sodic soil needs up to 25 kg. Keep it apart from DAP.
    - For a zinc spray on a standing crop, dissolve 500 g of 21% zinc sulphate with 250 g slaked lime, or with 2 kg urea, in 100 litres of water and strain it. Spray two or three times, 10–15 days apart.
relations:
  is_a: [fertilizer]
