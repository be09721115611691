name: Red Sindhi
kind: livestock
category: ruminant
facts:
  description: The Red Sindhi is a compact, deep red, heat-tolerant zebu.
  origin: The Red Sindhi comes from Sindh in Pakistan.
  uses: Red Sindhi cows are kept for milk in hot climates.
  milk_yield: 5–10 L
  weight: 290–350 kg for cows
relations:
  is_a: [cattle]
