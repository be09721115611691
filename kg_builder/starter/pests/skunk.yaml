name: skunk
kind: pest
category: mammal
scientific_name: Mephitis mephitis
facts:
  description: Skunks are nocturnal North American mammals that eat grubs, mice, eggs and fallen fruit, and can carry rabies.
  symptoms: Skunks leave many shallow, cone-shaped holes in a lawn overnight, and den under sheds and decks.
  control: To deter skunks, remove pet food, treat lawn grubs and peg netting over dug turf. Once a den is empty, close it with buried wire mesh. Leave trapping to a professional.
  toxicity: To remove skunk spray from a dog, wash it at once with a fresh mix of hydrogen peroxide, baking soda and washing-up liquid, keeping it out of the eyes, then rinse. Never store the mix. See a vet if the dog was bitten.
