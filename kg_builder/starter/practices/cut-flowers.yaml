name: cut flowers
kind: practice
category: post-harvest
aliases: [vase life, cutting garden]
facts:
  description: To make cut flowers last longer, pick them in the cool of the morning, strip the lower leaves, recut the stems on a slant and stand them in a clean vase with flower food. Change the water every two days, and keep them out of sun and away from fruit.
