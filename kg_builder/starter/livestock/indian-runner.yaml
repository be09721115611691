name: Indian Runner
kind: livestock
category: poultry
aliases: [runner duck]
facts:
  description: The Indian Runner is a slim, upright duck that runs instead of waddling.
  origin: The Indian Runner comes from Indonesia.
  uses: Indian Runners are kept for eggs and to eat slugs.
  egg_yield: 150–250
  weight: 1.4–2.3 kg
  housing: Runner ducks are active, flightless foragers that lay about 200 eggs a year and clear slugs well. They are nervous but easily herded. Keep at least three, with a low fence, a secure night house and a tub for bathing; they need no pond and rarely sit.
relations:
  is_a: [duck]
