name: maize ear rot
kind: disease
category: fungus
aliases: [cob rot]
hosts: [maize]
facts:
  description: Ear rots are fungal moulds of maize cobs that can make poisons in the grain.
  symptoms:
    - White, pink or green mould grows on and between the kernels, often where insects have fed.
    - Husks are bleached and stuck to a light, rotten cob, or kernels have white, star-like streaks.
  treatment: Harvest promptly, sort out mouldy cobs and dry the rest to about 13% moisture. Do not eat mouldy grain or feed it to animals.
