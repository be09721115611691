name: system of rice intensification
kind: practice
category: growing system
aliases: [SRI, SRI method, madagascar method, medagaskar method, sri vidhi]
facts:
  description: The System of Rice Intensification (SRI), or Madagascar method, grows rice from single young seedlings, widely spaced in moist rather than flooded soil. The method saves seed and water but needs a level field, good drainage and timely weeding.
  planting_method: For SRI paddy, raise 2 kg of seed per acre on a compost-rich raised bed. Lift seedlings at 8–12 days with their soil and plant them singly and shallowly at 25 × 25 cm. Wet and dry the field in turn, and run a cono weeder every ten days, three or four times.
