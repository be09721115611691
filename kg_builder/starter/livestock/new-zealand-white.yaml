name: New Zealand White
kind: livestock
category: small animal
aliases: [New Zealand rabbit]
facts:
  description: The New Zealand White is a fast-growing albino rabbit.
  origin: The New Zealand White was bred in the United States.
  uses: New Zealand Whites are kept mainly for meat.
  weight: 4–5.5 kg
relations:
  is_a: [rabbit]
