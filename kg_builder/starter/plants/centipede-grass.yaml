name: centipede grass
kind: plant
category: grass
scientific_name: Eremochloa ophiuroides
facts:
  description: Centipede grass is a slow, naturally light green lawn grass for acid soil in warm regions. Mow it at 4–5 cm (1½–2 in) and feed very little, as too much nitrogen or lime makes it decline.
