name: anthurium
kind: plant
category: houseplant
scientific_name: Anthurium
aliases: [flamingo flower]
facts:
  description: Anthuriums are tropical plants with glossy, heart-shaped, usually red flower bracts.
  family: Araceae
  light: Anthuriums need bright, indirect light to flower.
  water: Water an anthurium when the top 2–3 cm is dry, and keep the air humid.
  soil: Anthuriums need a coarse, airy mix of bark and coir or peat.
  toxicity: Chewing anthurium burns the mouth of people, dogs and cats.
