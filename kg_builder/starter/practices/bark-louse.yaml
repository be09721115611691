name: bark louse
kind: input
category: beneficial
scientific_name: Psocoptera
aliases: [tree cattle, barklice]
facts:
  description: Bark lice are small, striped insects that move in herds on trunks, and some kinds sheathe the bark in silk. They eat only lichen, algae and fungi, and are harmless to the tree, so leave them.
