name: medlar
kind: crop
category: fruit
scientific_name: Mespilus germanica
facts:
  description: The medlar is a small, hardy, self-fertile tree. Pick its hard brown fruit in late autumn and store it for two or three weeks until soft, a process called bletting, before eating.
  frost_tolerance: Medlar is winter hardy when dormant, but a late frost can spoil the flowers or new shoots.
