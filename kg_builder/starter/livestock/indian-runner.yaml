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
relations:
  is_a: [duck]
