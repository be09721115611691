name: emu
kind: livestock
category: poultry
scientific_name: Dromaius novaehollandiae
facts:
  description: The emu is a large, flightless Australian bird.
  uses: Emus are farmed for meat, oil and leather.
  feed: Feed emus a pellet made for ratites, with grazing and greens.
  housing: Emus need long runs with fences about 1.8 m high, and a simple shelter.
  reproduction: Emus lay dark green eggs in the cool season, and the male sits on them.
  incubation: 48–56 days
  breeding_age: 18–36 months
  weight: 30–55 kg
  height: 1.5–1.9 m
