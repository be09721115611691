name: coffee grounds
kind: input
category: amendment
aliases: [used coffee grounds, coffee ground]
facts:
  description: Used coffee grounds are an organic waste with about 2% nitrogen, released slowly.
  uses:
    - Coffee grounds are best added to compost or a worm bin, where they count as a green.
    - The best way to use coffee grounds in the garden is to compost them, as up to a fifth of the heap. You can also scatter a thin layer under mulch. Thick layers crust and stunt seedlings, they go mouldy in pots, and used grounds do not acidify soil.
  soil:
    - Keep coffee grounds to about a fifth of a compost heap.
    - Spread coffee grounds no more than 1 cm deep and cover them with mulch, as thick layers crust and shed water.
  fertilizer: Coffee grounds are not a quick fertiliser, and uncomposted they can stunt seedlings and go mouldy in pots.
  ph: Used coffee grounds are close to neutral and do not reliably acidify soil.
  toxicity: Coffee grounds are poisonous to dogs, cats and poultry that eat them.
