name: Jaffarabadi
kind: livestock
category: ruminant
aliases: [Jafarabadi]
facts:
  description: The Jaffarabadi is the heaviest Indian buffalo, with broad, drooping horns.
  origin: The Jaffarabadi comes from Saurashtra in Gujarat, India.
  uses: Jaffarabadi buffalo are kept for milk of 7–8% fat.
  milk_yield: 7–14 L
  weight: 500–800 kg for females
relations:
  is_a: [buffalo]
