name: swallowtail butterfly
kind: input
category: beneficial
scientific_name: Papilio polyxenes
aliases: [parsley worm, black swallowtail]
facts:
  description: Green caterpillars with black bands and yellow dots on parsley, dill, fennel or carrots become swallowtail butterflies. The orange horns they push out are harmless. Grow a few spare plants and move the caterpillars there.
