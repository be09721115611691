name: eggshell
kind: input
category: amendment
aliases: [egg shell, crushed eggshell]
facts:
  description: Eggshells are mostly calcium carbonate and break down very slowly unless ground to powder.
  uses:
    - Crushed eggshells can go in compost, but they do not stop slugs or cure blossom end rot.
    - Crushed eggshells are harmless in the garden but take years to release calcium, unless ground to powder. Eggshells do not stop slugs or cure blossom end rot, so simply add them to the compost.
