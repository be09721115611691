name: caseous lymphadenitis
kind: disease
category: bacterium
aliases: [cheesy gland, goat abscess]
hosts: [goat, sheep]
facts:
  description: Caseous lymphadenitis is a lifelong infection of sheep and goats, spread by pus. It occasionally infects people, so wear gloves.
  symptoms:
    - Caseous lymphadenitis causes firm lumps below the ear or jaw, before the shoulder or in the flank, which burst with thick, cheesy pus.
    - A round, painless abscess on the neck or jaw slowly grows and loses its hair, while the animal eats well.
  treatment: Isolate an animal with caseous lymphadenitis before the abscess bursts, have a vet drain it and burn the pus. Antibiotics do little, so cull repeat cases and consider vaccination.
