name: praying mantis
kind: input
category: beneficial
aliases: [mantis, mantid]
facts:
  description: Praying mantises are ambush hunters that lay their eggs in a tan, foamy case on stems, and do not harm plants.
  uses: Praying mantises eat both pests and helpful insects, so they give little real pest control.
