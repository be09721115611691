name: emamectin benzoate
kind: input
category: treatment
aliases: [emamectin, proclaim insecticide]
facts:
  description: Emamectin benzoate (Proclaim) is an insecticide for caterpillars such as pod borer, bollworms and fall armyworm.
  uses: Spray emamectin benzoate in the evening on small larvae, following the label. Feeding stops within hours and the larvae die in two to four days. Keep it away from bees and fish.
