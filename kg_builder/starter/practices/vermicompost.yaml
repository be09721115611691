name: vermicompost
kind: input
category: amendment
aliases: [vermicomposting, vermi compost, vermiculture, worm casting, worm bin, worm composting, wormery, worm farm, kenchua khad, केंचुआ खाद, gandul khat, gandool khat, varmi compost, manpuzhu uram]
facts:
  description: Vermicompost is the fine, rich compost that worms make from dung and plant waste.
  uses:
    - Vermicompost improves soil and potting mixes, and feeds plants gently without scorching them.
    - Worm castings and mealworm frass that are several years old are still safe to use, though weaker. Mix them into potting soil at up to a tenth, or scatter them around plants and water in.
    - To make vermicompost (gandul khat), fill a shaded bed 1 m wide and 60 cm deep with part-rotted, cooled dung and crop waste, and add about 1,000 Eisenia fetida or Eudrilus eugeniae worms a square metre. Keep it moist under sacking. Sieve it after two to three months, when dark and crumbly.
  soil:
    - To make vermicompost, fill a shaded, drained bed 30–60 cm deep with damp bedding and cooled, part-rotted dung or scraps, add about 1 kg of worms per m² and cover it.
    - A worm bin that smells or draws flies is overfed or too wet, so feed less and add shredded cardboard.
  varieties: The best worms for vermicompost are the red wiggler Eisenia fetida, Eudrilus eugeniae and Perionyx excavatus, not ordinary garden earthworms.
  feed: Feed compost worms vegetable scraps, coffee grounds, paper and aged dung, but no meat, dairy or oil and little citrus or onion.
  fertilizer:
    - Use about 2–5 tonnes of vermicompost per hectare, a handful per plant, or 10–20% of a potting mix.
    - For field crops such as paddy, wheat and cotton, apply 1–2 tonnes of vermicompost per acre at the last ploughing or along the rows, on moist soil. That can replace about a quarter of the chemical fertiliser.
  water: Keep a worm bed moist but never waterlogged.
  temperature: Compost worms work best at 15–27 °C and die if frozen or above about 35 °C.
  harvest: Vermicompost is ready in 2–3 months; heap it in the light so that the worms go down, and scrape off the top.
  process_steps:
    - Damp bedding and part-rotted dung or plant waste are put in a shaded bed.
    - Composting worms are added to the bed.
    - The worms eat the waste and turn it into castings.
    - After 2–3 months the castings are sieved out as vermicompost.
    - The worms are moved to a fresh bed.
  planting_method: To start a worm bin, put damp shredded cardboard in a ventilated tub, add red wigglers and bury small amounts of vegetable scraps weekly. Keep it shaded at 13–25 °C (55–77 °F). Worms die from heat, sodden bedding or overfeeding; dead ones simply rot, but add dry bedding and feed less.
  pests: Tiny red, brown or white mites in a worm bin are harmless decomposers that boom when it is wet and overfed. Add dry cardboard, feed less and leave the lid ajar. To thin them out, lay in melon rind and remove it when covered.
