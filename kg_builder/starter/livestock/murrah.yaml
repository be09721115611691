name: Murrah
kind: livestock
category: ruminant
aliases: [Murrah buffalo, Murra, murraha, murha]
facts:
  description:
    - The Murrah is a jet-black dairy buffalo with short, tightly curled horns.
    - A true Murrah buffalo is jet black, with short, tightly curled horns, a wedge-shaped body and a well-developed udder. She first calves at about 40–45 months and gives milk of about 7% fat.
  origin: The Murrah comes from Haryana and Punjab in India.
  uses: Murrahs are kept for milk of about 7% fat and to improve local buffalo.
  milk_yield: 8–16 L
  weight: 450–650 kg for females
  yield: Murrah buffalo milk has a fat percentage of about 7%, usually between 6.5 and 8%. Fat is lowest soon after calving and highest late in lactation.
relations:
  is_a: [buffalo]
