name: climbing hydrangea
kind: plant
category: climber
scientific_name: Hydrangea petiolaris
facts:
  description: Climbing hydrangea is a self-clinging vine for shady walls, in zones 4–8. The plant barely grows for two or three years and may take five to flower, then becomes large and heavy. Trim it after flowering.
  symptoms: Climbing hydrangea is slow at first and often takes 3–5 years to flower. Keep it watered, tie it in until it clings, and prune only lightly, straight after blooming.
  shade_tolerance: Climbing hydrangea tolerates shade, and suits a spot that gets only a few hours of sun.
