name: cardinal flower
kind: plant
category: herbaceous
scientific_name: Lobelia cardinalis
facts:
  description: Cardinal flower has scarlet late-summer spikes for hummingbirds, and needs constantly moist soil. The plant is short-lived, so let it seed and keep mulch off its winter rosettes.
