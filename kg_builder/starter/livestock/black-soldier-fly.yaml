name: black soldier fly
kind: livestock
category: insect
scientific_name: Hermetia illucens
aliases: [soldier fly, BSFL]
facts:
  description: The black soldier fly is a harmless, wasp-like fly whose flat, grey-brown grubs are common in compost.
  uses: Black soldier fly larvae turn food waste and manure into protein feed for poultry, pigs and fish.
  feed: Black soldier fly larvae eat moist fruit, vegetable and grain waste.
  temperature: Black soldier fly larvae grow best at about 27–30 °C.
  family: Stratiomyidae
  origin: Black soldier fly comes from the Americas, and now lives in warm regions worldwide.
  water: Black soldier fly larvae get their water from their food, which should be moist but never sodden.
  housing:
    - Keep black soldier fly larvae in shaded, drained, ventilated bins, and the adults in a sunlit net cage.
    - To keep black soldier fly larvae for feed, put moist vegetable waste in a shaded, drained bin at 25–30 °C and add young larvae, or let wild flies lay in cardboard above it. They are ready in about two weeks, and crawl up a ramp into a bucket when mature.
  reproduction: Black soldier flies mate in bright light, and each female lays about 500–900 eggs in dry crevices near rotting food.
  lifespan: A black soldier fly lives about six to eight weeks from egg to death, with only one or two of them as an adult.
  yield: Black soldier fly larvae turn 100 kg of wet food waste into about 10–20 kg of live larvae.
  harvest: Sieve out black soldier fly larvae at about two weeks old, before they darken, or let mature ones crawl up a ramp into a bucket.
  pests: Ants, rats, birds and house flies are the main nuisances in black soldier fly bins.
  life_cycle:
    - Females lay eggs in dry cracks near rotting waste.
    - The eggs hatch into larvae in about 4 days.
    - The larvae feed in the waste for 2–3 weeks.
    - The larvae leave the waste and crawl to a dry place.
    - The larvae turn into pupae, and flies emerge in about two weeks.
