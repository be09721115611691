name: Jamunapari
kind: livestock
category: ruminant
aliases: [Jamnapari]
facts:
  description: The Jamunapari is a tall, mostly white goat with very long ears and a Roman nose.
  origin: The Jamunapari comes from Etawah in Uttar Pradesh, India.
  uses: Jamunapari goats are kept for milk and meat.
  milk_yield: 1–2.5 L
  weight: 35–60 kg for does
  height: 0.7–1 m at the shoulder
relations:
  is_a: [goat]
