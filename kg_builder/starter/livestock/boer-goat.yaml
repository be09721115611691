name: Boer goat
kind: livestock
category: ruminant
facts:
  description: The Boer is a stocky, fast-growing white goat with a red-brown head.
  origin: The Boer goat was bred in South Africa.
  uses: Boer goats are kept for meat.
  weight: 70–100 kg for does
relations:
  is_a: [goat]
