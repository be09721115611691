name: papyrus
kind: plant
category: grass
scientific_name: Cyperus papyrus
facts:
  description: Papyrus is a tall African water sedge whose pith made ancient Egyptian paper. Grow it in sun with its pot standing in water, and bring it in before frost.
