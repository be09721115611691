name: lumpy jaw
kind: disease
category: bacterium
aliases: [wooden tongue, actinomycosis]
hosts: [cattle]
facts:
  description: Lumpy jaw and wooden tongue are infections that enter mouth wounds made by coarse or thorny feed.
  symptoms:
    - Lumpy jaw is a hard, fixed swelling of the jawbone. Wooden tongue is a stiff, swollen tongue with drooling and trouble eating.
    - A bony lump on the face grows over months and leaks sticky pus with yellow grains.
  treatment: A vet treats wooden tongue and lumpy jaw with iodides and antibiotics. Wooden tongue usually recovers if caught early, but lumpy jaw can only be slowed.
