name: callery pear
kind: plant
category: tree
scientific_name: Pyrus calleryana
aliases: [bradford pear, ornamental pear, flowering pear]
facts:
  description: Callery or Bradford pear is a white-flowered ornamental tree that splits easily and is invasive in North America. Serviceberry and redbud are good replacements.
  symptoms: Blackened, hooked shoot tips on an ornamental pear are fire blight; cut them out well below the damage in dry weather. Orange leaf spots are rust and do little harm.
