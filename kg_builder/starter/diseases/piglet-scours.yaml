name: piglet scours
kind: disease
category: bacterium
hosts: [pig]
facts:
  description: Piglet scours is diarrhoea in sucking or newly weaned pigs, often from E. coli.
  symptoms:
    - Piglets have watery yellow or white diarrhoea, wet tails and sunken eyes, and huddle.
    - A whole litter turns thin, dirty and weak in the first week of life or just after weaning.
  treatment: Keep piglets warm and dry, give oral electrolytes and call a vet the same day. Colostrum, clean pens and sow vaccination prevent it.
