name: sooty blotch and flyspeck
kind: disease
category: fungus
aliases: [sooty blotch, flyspeck]
hosts: [apple, pear]
facts:
  description: Sooty blotch and flyspeck are fungi that grow on fruit skin in humid summers.
  symptoms:
    - Fruit has olive-black smudges or clusters of tiny shiny black dots that scrub off, over sound flesh.
    - Apples in the shaded middle of the tree look dirty, with cloudy, grey-green stains near harvest.
  treatment: The fruit is safe to eat after washing. Prune and thin so that it dries quickly.
