name: Plymouth Rock
kind: livestock
category: poultry
aliases: [Barred Rock, Barred Plymouth Rock]
facts:
  description: The Plymouth Rock is a calm, cold-hardy chicken, most often barred black and white.
  origin: The Plymouth Rock comes from Massachusetts in the United States.
  uses: Plymouth Rocks are kept for brown eggs and meat.
  egg_yield: 190–250
  weight: 3–4.3 kg
relations:
  is_a: [chicken]
