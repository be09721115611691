name: lacewing
kind: input
category: beneficial
aliases: [green lacewing]
facts:
  description: Green lacewings are delicate insects with net-veined wings that lay their eggs on hair-like stalks.
  uses: Lacewing larvae eat aphids, thrips, mites, mealybugs and moth eggs.
