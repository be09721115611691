name: hay
kind: input
category: feedstuff
aliases: [haymaking, hay making, hay bale, heno, 干草]
facts:
  description:
    - Hay is grass or legume fodder preserved by drying, unlike straw, which is the stalks left after grain harvest.
    - Hay is grass or legumes cut green and dried as feed. Straw is the dry, yellow stalks left after grain is threshed, used for bedding and mulch. Silage is green fodder preserved moist by fermentation.
  uses: Hay feeds grazing animals and rabbits when pasture is short.
  harvest: Cut hay at early flowering in a dry spell, turn it for 2–5 days and bale it at 15–18% moisture.
  storage:
    - Store hay under cover and off the ground; damp bales go mouldy and can heat until they catch fire.
    - To make hay by hand, cut grass at early flowering, dry it for two or three days with turning, and tread it into a wooden box laid with twine to form bales. It is dry enough when a twisted handful shows no moisture.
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
  yield: A small square bale of hay weighs about 18–27 kg and a large round bale 250–600 kg. For a five-month winter, allow roughly 2 tonnes of hay per cow, 1.5 per horse and 250–300 kg per sheep or goat.
  size: A small square hay bale weighs about 18–30 kg (40–65 lb), and a large round bale about 250–700 kg, depending on its size, density and moisture.
