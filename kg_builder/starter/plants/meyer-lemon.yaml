name: meyer lemon
kind: crop
category: fruit
scientific_name: Citrus × meyeri
aliases: [meyer lemon tree]
facts:
  description: The Meyer lemon is a compact hybrid with thin-skinned, sweeter fruit, and does well in pots.
  height: 2–3 m, and less in a pot
  harvest:
    - Pick Meyer lemons when they are deep yellow, about six to nine months after flowering.
    - Meyer lemons take six to nine months to ripen, and are ready when deep egg-yolk yellow and slightly soft. They are rounder, thinner-skinned and sweeter than ordinary lemons.
  toxicity: Meyer lemons are safe for people, but the peel, oil and leaves can upset dogs and cats.
  origin: Meyer lemon comes from China.
  varieties: Well-known kinds of Meyer lemon include the virus-free Improved Meyer, which is the one now usually sold.
  symptoms:
    - "Yellowing on a Meyer lemon shows which nutrient is short: old leaves evenly pale, nitrogen; old leaves yellow with a green wedge at the base, magnesium; young leaves yellow with green veins, iron or manganese. Use a citrus feed with trace elements, and rule out cold, soggy roots."
    - "Meyer lemons often drop their leaves after a move indoors, a draught or wet roots. Do not give up while the stems are green: add a grow light, keep the pot off cold floors and water only when the top 5 cm is dry."
  light: Putting a potted Meyer lemon outside in warm weather is well worth it, for sun and pollination, and natural enemies often reduce its pests. Start it in shade for a week or two. Hose it down and check for scale and mites before bringing it in.
relations:
  is_a: [citrus]
