name: monoculture
kind: practice
category: growing system
aliases: [monocropping]
facts:
  description: Monoculture is growing one crop alone over a large area or year after year. It makes machinery and marketing simple, but builds up pests and diseases and drains the same nutrients. Polyculture grows several crops together.
