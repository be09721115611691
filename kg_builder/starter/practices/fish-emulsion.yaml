name: fish emulsion
kind: input
category: fertilizer
aliases: [fish fertilizer, fish fertiliser, fish hydrolysate]
facts:
  description: Fish emulsion is a liquid organic fertiliser made from fish waste, typically 5-1-1.
  uses: Fish emulsion gives a quick, gentle dose of nitrogen to seedlings and leafy crops.
  fertilizer:
    - Dilute fish emulsion as its label says, typically 5–10 ml per litre, and water it on every 2–3 weeks.
    - Change from fish emulsion to a feed richer in potassium once crops begin to fruit.
  pests: The smell of fish emulsion lasts a day or two and can attract cats, raccoons and flies.
  storage: Keep fish emulsion capped and cool, and use it the day it is diluted.
relations:
  is_a: [fertilizer]
