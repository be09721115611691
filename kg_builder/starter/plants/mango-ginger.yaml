name: mango ginger
kind: crop
category: spice
scientific_name: Curcuma amada
aliases: [amba haldi, manga inji]
facts:
  description: Mango ginger is a turmeric relative whose rhizome smells of raw mango and is used in pickles.
  planting_method: To grow mango ginger, plant 15–20 g rhizome pieces 25–30 cm apart on raised beds with the first rains, in sun or light shade. Mulch, and lift at about six months.
