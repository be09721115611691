name: Murrah
kind: livestock
category: ruminant
aliases: [Murrah buffalo, Murra]
facts:
  description: The Murrah is a jet-black dairy buffalo with short, tightly curled horns.
  origin: The Murrah comes from Haryana and Punjab in India.
  uses: Murrahs are kept for milk of about 7% fat and to improve local buffalo.
  milk_yield: 8–16 L
  weight: 450–650 kg for females
relations:
  is_a: [buffalo]
