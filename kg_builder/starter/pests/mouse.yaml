name: mouse
kind: pest
category: mammal
scientific_name: Mus musculus
aliases: [house mouse, rodent, ratón]
hosts: [wheat, rice, maize, pea, sunflower]
facts:
  description: Mice eat sown seed and stored grain and feed, and foul far more than they eat.
  symptoms:
    - Bags are gnawed, and dark droppings the size of rice grains lie near food.
    - Newly sown large seeds are dug up.
  prevention: Seal gaps wider than 6 mm and keep grain and feed in metal bins.
  treatment: Set snap traps along walls; use only locally approved bait, in secure stations, following its label.
  toxicity: Mouse poisons can kill children, pets, livestock and owls, and droppings carry disease, so wet them before clearing them.
  cause: Mice are drawn by spilt grain, feed and shelter, and move indoors as the weather cools.
relations:
  controlled_by: [sanitation, grain storage]
