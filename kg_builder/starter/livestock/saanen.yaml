name: Saanen
kind: livestock
category: ruminant
facts:
  description: The Saanen is a large, calm, white dairy goat that needs shade in strong sun.
  origin: The Saanen comes from Switzerland.
  uses: Saanens are kept for high yields of milk with 3–4% fat.
  milk_yield: 3–4.5 L
  weight: 60–80 kg for does
relations:
  is_a: [goat]
