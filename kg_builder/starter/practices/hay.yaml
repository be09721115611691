name: hay
kind: input
category: feedstuff
aliases: [haymaking, hay making, hay bale, heno, 干草]
facts:
  description: Hay is grass or legume fodder preserved by drying, unlike straw, which is the stalks left after grain harvest.
  uses: Hay feeds grazing animals and rabbits when pasture is short.
  harvest: Cut hay at early flowering in a dry spell, turn it for 2–5 days and bale it at 15–18% moisture.
  storage: Store hay under cover and off the ground; damp bales go mouldy and can heat until they catch fire.
  feed:
    - Cattle, sheep, goats and horses eat about 2–3% of their weight in hay a day.
    - Good hay is green, leafy, sweet-smelling and free of dust.
  toxicity: Do not feed mouldy hay, or hay containing ragwort, which stays poisonous when dry.
  process_steps:
    - Grass is cut in the field at early flowering.
    - The grass is turned for 2–5 days, and its water evaporates into the air.
    - The dried grass becomes hay at 15–18% moisture.
    - The hay is raked into rows and pressed into bales.
    - The bales are carried to a dry barn.
