name: Plymouth Rock
kind: livestock
category: poultry
aliases: [Barred Rock, Barred Plymouth Rock]
facts:
  description:
    - The Plymouth Rock is a calm, cold-hardy chicken, most often barred black and white.
    - Barred Plymouth Rocks are friendly and cold-hardy, and start laying brown eggs at about 20–24 weeks. Cockerels look paler than pullets, as their white bars are wider.
  origin: The Plymouth Rock comes from Massachusetts in the United States.
  uses: Plymouth Rocks are kept for brown eggs and meat.
  egg_yield: 190–250
  weight: 3–4.3 kg
relations:
  is_a: [chicken]
