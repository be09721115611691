name: climbing hydrangea
kind: plant
category: climber
scientific_name: Hydrangea petiolaris
facts:
  description: Climbing hydrangea is a self-clinging vine for shady walls, in zones 4–8. The plant barely grows for two or three years and may take five to flower, then becomes large and heavy. Trim it after flowering.
