name: Sirohi goat
kind: livestock
category: ruminant
facts:
  description: The Sirohi is a hardy, brown, often patched goat suited to hot, dry country and stall feeding.
  origin: The Sirohi goat comes from Rajasthan in India.
  uses: Sirohi goats are kept mainly for meat.
  milk_yield: 0.5–1 L
  weight: 25–40 kg for does
relations:
  is_a: [goat]
