name: dragonfly
kind: input
category: beneficial
scientific_name: Anisoptera
facts:
  description: Dragonflies eat mosquitoes, midges and flies, and do not sting or harm plants. Attract them with a sunny pond without fish, with upright plants for the larvae to climb.
