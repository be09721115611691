name: Pekin duck
kind: livestock
category: poultry
facts:
  description: The Pekin is a large, calm, white duck that grows very fast.
  origin: The Pekin duck comes from China.
  uses: Pekin ducks are kept mainly for meat.
  egg_yield: 125–200
  weight: 3.5–4.5 kg
  feed: Pekin ducks grow so fast that they are prone to leg trouble. Give ducklings enough niacin, drop to a 15–16% protein feed after about three weeks, and ration birds that are kept as pets or breeders.
relations:
  is_a: [duck]
