name: houseplant bacterial leaf spot
kind: disease
category: bacterium
hosts: [philodendron, pothos, monstera, anthurium, dieffenbachia, chinese evergreen, ivy, begonia, syngonium]
facts:
  description: Bacterial leaf spots spread on houseplants whose leaves stay wet.
  symptoms: Dark, water-soaked spots with bright yellow haloes spread quickly, and may ooze or smell.
  treatment: Isolate the plant, cut off spotted leaves with clean scissors, stop misting and improve air flow.
