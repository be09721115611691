name: Pekin duck
kind: livestock
category: poultry
facts:
  description: The Pekin is a large, calm, white duck that grows very fast.
  origin: The Pekin duck comes from China.
  uses: Pekin ducks are kept mainly for meat.
  egg_yield: 125–200
  weight: 3.5–4.5 kg
relations:
  is_a: [duck]
