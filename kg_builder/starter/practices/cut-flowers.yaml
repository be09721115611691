name: cut flowers
kind: practice
category: post-harvest
aliases: [vase life, cutting garden]
facts:
  description: To make cut flowers last longer, pick them in the cool of the morning, strip the lower leaves, recut the stems on a slant and stand them in a clean vase with flower food. Change the water every two days, and keep them out of sun and away from fruit.
  storage: To make cut flowers last, pick in the cool of the morning, strip the lower leaves, recut the stems and use a clean vase. Change the water every two days and keep them away from sun and fruit. Flower food works better than aspirin or coins.
  uses: To dry flowers, cut them just before they are fully open and hang small bunches upside down in a dark, airy room for two or three weeks. Strawflower, statice, lavender and yarrow dry best.
