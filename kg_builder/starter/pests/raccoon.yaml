name: raccoon
kind: pest
category: mammal
scientific_name: Procyon lotor
aliases: [racoon, mapache]
hosts: [sweet corn, melon, watermelon, grape, chicken, duck, lawn grass]
facts:
  description: Raccoons are night raiders that climb well and can open simple latches.
  symptoms:
    - Corn stalks are pulled down and the ears stripped, or turf is rolled back.
    - Poultry are killed at night, often with the head missing.
  prevention: Lock poultry in at night behind 12 mm welded mesh, and fence crops with two low electric wires.
  treatment: Remove pet food and rubbish, and call a licensed wildlife controller for a persistent raccoon.
  toxicity: Raccoons can carry rabies and a dangerous roundworm, so never handle them or their droppings.
  cause: Raccoons are drawn by pet food, rubbish, ripe sweet corn, lawn grubs and poorly latched coops.
  control: "To get rid of raccoons, take away what draws them: lock bins, bring in pet food, pick up fruit and close gaps under decks once they have left. Two low strands of electric fence protect sweet corn and ponds. Leave trapping to a licensed operator, and do not handle their droppings."
