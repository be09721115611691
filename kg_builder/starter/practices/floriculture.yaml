name: floriculture
kind: practice
category: growing system
aliases: [flower farming, flower cultivation, commercial flowers]
facts:
  description: {text: "For flower farming in India, marigold, chrysanthemum, tuberose, jasmine, crossandra and gladiolus grow in open fields at modest cost. Gerbera, carnation, Dutch rose, orchid and anthurium need a polyhouse or shade house. Start near a city market and time crops for festivals and weddings.", conditions: [South Asia]}
  storage: To keep loose flowers fresh for market, pick at dawn, keep them shaded and pack lightly in ventilated baskets lined with damp cloth. Stand cut flowers in clean water at once and cool them before packing.
