name: milk replacer
kind: input
category: feedstuff
facts:
  description: Milk replacer is powdered milk for rearing young animals after colostrum. Use one made for the species, mix it exactly as the bag says, feed it at body warmth at regular times and wash the bottles after every feed.
