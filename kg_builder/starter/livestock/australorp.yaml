name: Australorp
kind: livestock
category: poultry
aliases: [Black Australorp]
facts:
  description:
    - The Australorp is a quiet, glossy black chicken.
    - Australorps are gentle, quiet and cold-hardy, and start laying light brown eggs at about 20–24 weeks. Their black plumage makes shade important in summer.
  origin: The Australorp was bred in Australia from the Orpington.
  uses: Australorps are kept for light brown eggs and meat.
  egg_yield: 220–280
  weight: 2.9–4 kg
relations:
  is_a: [chicken]
