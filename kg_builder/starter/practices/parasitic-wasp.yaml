name: parasitic wasp
kind: input
category: beneficial
scientific_name: Braconidae
facts:
  description: Parasitic wasps are tiny, harmless to people, and lay their eggs in pests. White, rice-like cocoons on a caterpillar and swollen, tan aphid mummies are their work, so leave those in place. Small flowers such as dill and alyssum attract them.
