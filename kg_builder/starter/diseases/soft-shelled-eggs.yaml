name: soft-shelled eggs
kind: disease
category: disorder
aliases: [soft egg, shell-less egg, thin eggshell, soft shell egg, rubber egg]
hosts: [chicken, duck, quail]
facts:
  description: Soft-shelled eggs are common now and then in new and old layers, but frequent ones point to a fault in diet or health.
  symptoms:
    - Eggs have a thin, rubbery shell or no shell at all.
    - Shells may be rough or misshapen and crack easily.
    - Broken eggs are found in the nest or under the perch.
  cause: Soft eggs come from too little calcium or vitamin D, heat, fright, age or infectious bronchitis.
  prevention: To prevent soft eggs, feed a complete layer feed, offer oyster shell separately and limit treats.
  treatment: Correct the diet and keep hens cool, and see a vet if soft eggs go on for 2 weeks or a hen seems ill.
