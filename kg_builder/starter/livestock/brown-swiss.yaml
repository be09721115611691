name: Brown Swiss
kind: livestock
category: ruminant
facts:
  description: The Brown Swiss is a large, calm, grey-brown dairy cow with strong feet.
  origin: The Brown Swiss descends from the cattle of the Swiss Alps.
  uses: Brown Swiss cows give high-protein milk that is valued for cheese.
  milk_yield: 20–32 L
  weight: 600–700 kg for cows
relations:
  is_a: [cattle]
