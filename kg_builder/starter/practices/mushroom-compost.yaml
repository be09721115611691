name: mushroom compost
kind: input
category: amendment
aliases: [spent mushroom substrate]
facts:
  description: Mushroom compost is the rotted straw and manure left after a mushroom crop.
  uses:
    - Mushroom compost improves vegetable beds, but is often salty and alkaline, so keep it from seedlings and acid-loving plants.
    - Mushroom compost suits new roses if it is well aged and makes up no more than about a quarter of the soil, or is used as a 5 cm mulch. The compost is limy and can be salty, so avoid it on alkaline soil.
