name: Tharparkar
kind: livestock
category: ruminant
facts:
  description: The Tharparkar is a white or grey zebu that copes with drought and poor fodder.
  origin: The Tharparkar comes from the Thar Desert of Pakistan and India.
  uses: Tharparkar cattle are kept for milk and draught.
  milk_yield: 5–10 L
  weight: 290–400 kg for cows
relations:
  is_a: [cattle]
