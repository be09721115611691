name: stinkhorn
kind: disease
category: fungus
facts:
  description: Stinkhorns are fungi that rot wood mulch. They hatch from white, jelly-filled eggs into orange, pink or white stalks tipped with brown slime.
  symptoms: Stinkhorns smell of rotting meat and draw flies, but do not harm plants.
  control: Stinkhorns collapse in a few days. Bag them and dig out the eggs if the smell bothers you; fungicides do not work.
  toxicity: Stinkhorns are not considered seriously poisonous, though a dog that eats one may vomit. Ring a vet if you are not certain what the fungus was.
