name: praying mantis
kind: input
category: beneficial
aliases: [mantis, mantid]
facts:
  description:
    - Praying mantises are ambush hunters that lay their eggs in a tan, foamy case on stems, and do not harm plants.
    - A praying mantis egg case is a tan, foam-like lump that releases up to 200 or so young in spring. Leave it outdoors, as it hatches early in a warm room. Mantises are harmless to people, and eat bees as well as pests.
  uses: Praying mantises eat both pests and helpful insects, so they give little real pest control.
