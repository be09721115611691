name: navel ill
kind: disease
category: bacterium
aliases: [joint ill, navel infection]
hosts: [cattle, sheep, goat, horse, buffalo]
facts:
  description: Navel ill is an infection that enters a newborn's wet navel and may spread to the joints as joint ill.
  symptoms:
    - Navel ill shows as a hot, painful, oozing navel, fever and poor sucking, then swollen joints and lameness. A soft, painless swelling that pushes back in is a hernia instead.
    - A newborn calf, lamb or kid has a thick, wet navel with pus, and is reluctant to stand on hot, swollen knees.
  treatment: Navel ill needs early antibiotics from a vet. Prevent it with a clean birth place, iodine on the navel at birth and prompt colostrum.
