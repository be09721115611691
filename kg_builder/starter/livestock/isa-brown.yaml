name: ISA Brown
kind: livestock
category: poultry
facts:
  description: The ISA Brown is a docile, red-brown hybrid hen that lays heavily for about two years.
  origin: The ISA Brown was developed in France.
  uses: ISA Browns are kept for brown eggs.
  egg_yield: 280–320
  weight: 1.8–2.1 kg
  longevity: 3–5 years
relations:
  is_a: [chicken]
