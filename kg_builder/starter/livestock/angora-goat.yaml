name: Angora goat
kind: livestock
category: ruminant
facts:
  description: The Angora is a small goat with long, lustrous ringlets, and chills easily after shearing.
  origin:
    - The Angora goat comes from the Ankara region of Anatolia.
    - South Africa and Lesotho keep the most Angora goats for mohair today.
  uses: Angora goats are kept for mohair.
  yield: An Angora goat gives about 3–6 kg of mohair a year.
  harvest: Shear Angora goats twice a year.
  weight: 30–50 kg for does
  milk_yield: 0.5–2 L, suckled by the kids, as this fibre breed is not normally milked
  housing: Angora goats are gentle and easier to fence than other goats, but need shearing twice a year, good protein and close watch for worms and lice. They chill easily, so give them dry shelter for six weeks after shearing, and keep them out of brambles.
relations:
  is_a: [goat]
