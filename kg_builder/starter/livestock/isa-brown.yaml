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
  diseases: ISA Browns start laying at 16–18 weeks and lay so heavily that they are prone to soft shells, prolapse and egg peritonitis after two years. Keep them on a good layer feed with oyster shell and few treats.
relations:
  is_a: [chicken]
