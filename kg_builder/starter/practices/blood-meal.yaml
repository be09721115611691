name: blood meal
kind: input
category: fertilizer
aliases: [bloodmeal, dried blood]
facts:
  description: Blood meal is dried animal blood, with about 12–13% nitrogen.
  uses: Blood meal is a quick organic source of nitrogen for leafy crops and maize.
  fertilizer:
    - Scratch about 30–60 g of blood meal per m² into the soil and water it in; it lasts for 6–8 weeks.
    - Too much blood meal burns seedlings and gives leaves instead of fruit.
  toxicity: Blood meal attracts dogs and makes them ill if they eat much of it.
relations:
  is_a: [fertilizer]
