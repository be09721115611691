name: Orpington
kind: livestock
category: poultry
aliases: [Buff Orpington]
facts:
  description:
    - The Orpington is a big, gentle, fluffy chicken that stands cold and often goes broody.
    - Orpingtons are calm, quiet and good with children, stand cold well and often go broody. They start laying light brown eggs at about 22–28 weeks, and need shade in heat and low perches.
  origin: The Orpington comes from Kent in England.
  uses: Orpingtons are kept for light brown eggs and meat, and as pets.
  egg_yield: 150–200
  weight: 3.2–4.5 kg
relations:
  is_a: [chicken]
