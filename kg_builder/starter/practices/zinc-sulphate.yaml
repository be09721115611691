name: zinc sulphate
kind: input
category: fertilizer
aliases: [zinc sulfate, zinc fertilizer, जिंक सल्फेट]
facts:
  description: Zinc sulphate is a soluble fertiliser sold with either 21% or 33% zinc.
  uses: Zinc sulphate corrects zinc deficiency, which is common in rice, maize, wheat and citrus on alkaline soil.
  fertilizer:
    - Apply typically 25 kg of 21% zinc sulphate per hectare, or 15 kg of the 33% grade, at sowing; go by a soil test.
    - On a standing crop, zinc sulphate is typically sprayed at 5 g per litre with 2.5 g of slaked lime, two or three times 10–15 days apart.
    - One soil dressing of zinc sulphate lasts for 2–3 crops or more.
    - Do not mix zinc sulphate with DAP or other phosphate fertilisers.
relations:
  is_a: [fertilizer]
