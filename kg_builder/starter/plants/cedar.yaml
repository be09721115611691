name: cedar
kind: plant
category: tree
scientific_name: Cedrus
aliases: [deodar cedar, atlas cedar]
facts:
  description: True cedars are very large conifers for sun and well-drained soil, in about zones 6–9. Hedging cedar in North America is usually arborvitae.
  symptoms: Cedars shed older needles in spring, and may brown and drop many after a hard winter or transplanting, then releaf. A dead top suggests cold injury, drought or weevils. Wait until summer before pruning.
  uses: Cedar wood is light, fragrant and resistant to rot and insects, so it is used for fences, shingles, raised beds, chests and pencils. Only the coloured heartwood is durable.
  origin: True cedars grow wild in the mountains of Lebanon, Turkey, Cyprus, North Africa and the western Himalaya, where the species is the deodar. American red and white cedars belong to the cypress family.
