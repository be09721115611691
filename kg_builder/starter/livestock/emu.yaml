name: emu
kind: livestock
category: poultry
scientific_name: Dromaius novaehollandiae
facts:
  description:
    - The emu is a large, flightless Australian bird.
    - The emu is the second tallest bird, up to 1.9 m, and runs at about 50 km/h on three-toed feet. Wild emus eat seeds, fruit, shoots and insects in Australian grassland and open woodland.
  uses: Emus are farmed for meat, oil and leather.
  feed: Feed emus a pellet made for ratites, with grazing and greens.
  housing:
    - Emus need long runs with fences about 1.8 m high, and a simple shelter.
    - To rear emus, keep each breeding pair in a long, dry run with a fence about 2 m high, shade and clean water. Hens start laying at about two years, in winter, and eggs take about 52 days to hatch. Find a buyer first, as many emu farms have failed for want of a market.
  reproduction: Emus lay dark green eggs in the cool season, and the male sits on them.
  incubation: 48–56 days
  breeding_age: 18–36 months
  weight: 30–55 kg
  height: 1.5–1.9 m
  toxicity: Keep emus away from mouldy feed, treated seed, rat bait, lead and avocado, all of which can poison birds.
  family: Casuariidae
  origin: Emus come from Australia.
  water: Give emus clean water at all times, and more in hot weather.
  temperature: Adult emus stand both heat and frost if they have shade and shelter, but chicks need a heated brooder.
  longevity: 10–20 years, and sometimes over 30 in captivity
  egg_yield: 20–40, laid in the cool season
  diseases:
    - Emus can get leg deformities, aspergillosis, gut impaction, equine encephalitis and bird flu.
    - Bird flu and Newcastle disease are notifiable, so call a vet at once if birds die suddenly or several fall ill together.
    - Sores or white patches in an emu's mouth may be thrush, canker, pox or an injury from wire. Separate the bird, give soft feed and clean water, scrub the drinkers and have a vet examine it, since each needs a different treatment.
  pests: The main parasites of emus are lice, ticks and gut worms.
