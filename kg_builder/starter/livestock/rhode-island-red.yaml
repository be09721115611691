name: Rhode Island Red
kind: livestock
category: poultry
aliases: [RIR]
facts:
  description:
    - The Rhode Island Red is a hardy, assertive chicken with deep red-brown feathers.
    - Rhode Island Reds are hardy in heat and cold, forage well and seldom go broody. Hens start laying brown eggs at about 18–22 weeks. They can be bossy with gentler breeds, and some roosters are aggressive.
  origin: The Rhode Island Red comes from New England in the United States.
  uses: Rhode Island Reds are kept for brown eggs and meat.
  egg_yield: 200–280
  weight: 2.7–3.9 kg
relations:
  is_a: [chicken]
