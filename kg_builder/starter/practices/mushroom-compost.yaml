name: mushroom compost
kind: input
category: amendment
aliases: [spent mushroom substrate]
facts:
  description: Mushroom compost is the rotted straw and manure left after a mushroom crop.
  uses: Mushroom compost improves vegetable beds, but is often salty and alkaline, so keep it from seedlings and acid-loving plants.
