name: lizard
kind: input
category: beneficial
aliases: [gecko, skink, anole]
facts:
  description: Small garden lizards, skinks and geckos eat insects and do not harm plants. Give them rocks, logs and ground cover, and avoid insecticides and glue traps.
