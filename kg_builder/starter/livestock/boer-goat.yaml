name: Boer goat
kind: livestock
category: ruminant
facts:
  description: The Boer is a stocky, fast-growing white goat with a red-brown head.
  origin: The Boer goat was bred in South Africa.
  uses: Boer goats are kept for meat.
  weight: 70–100 kg for does
  yield: Boer goats are kept for meat, not milk, and the carcass is about 48–55% of live weight.
  milk_yield: 1–2.5 L, suckled by the kids, as this meat breed is not normally milked
  housing: Boer goats grow fast only with good feed and worm control, and suffer from worms and foot rot in humid areas. Smallholders usually do best by crossing a Boer buck with well-grown local does.
relations:
  is_a: [goat]
