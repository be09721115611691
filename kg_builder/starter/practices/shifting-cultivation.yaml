name: shifting cultivation
kind: practice
category: growing system
aliases: [slash and burn, jhum, swidden]
facts:
  description: Shifting cultivation, also called slash and burn or jhum, clears and burns a patch of forest, crops it for two or three years and leaves it to regrow. It wears out the soil when the rest is cut to less than about ten years.
