name: rain garden
kind: practice
category: irrigation
facts:
  description: A rain garden is a shallow, planted hollow that catches roof runoff and drains within a day or two. Dig it 10–20 cm (4–8 in) deep and at least 3 m (10 ft) from the house, and plant sedges, irises, swamp milkweed and other plants that stand both wet and dry.
