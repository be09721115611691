name: hoverfly
kind: input
category: beneficial
scientific_name: Syrphidae
aliases: [syrphid fly]
facts:
  description: Hoverflies are harmless, stingless flies striped like wasps. The adults pollinate, and their slug-like green or brown larvae each eat hundreds of aphids. Attract them with alyssum, dill and calendula.
