name: soldier beetle
kind: input
category: beneficial
scientific_name: Cantharidae
facts:
  description: Soldier beetles are soft, narrow, orange or red and black beetles often seen mating on flowers. They eat aphids and pollen, do not damage plants and need no control.
