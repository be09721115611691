name: Jersey Giant
kind: livestock
category: poultry
aliases: [Black Jersey Giant]
facts:
  description: The Jersey Giant is a calm, slow-growing chicken and one of the heaviest breeds.
  origin: The Jersey Giant comes from New Jersey in the United States.
  uses: Jersey Giants are kept for meat and large brown eggs.
  weight: 3.5–6 kg
  height: 0.4–0.65 m
  egg_yield: 150–200
relations:
  is_a: [chicken]
