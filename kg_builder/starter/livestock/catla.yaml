name: catla
kind: livestock
category: fish
scientific_name: Labeo catla
aliases: [katla, bhakur]
facts:
  description: Catla is a large-headed Indian major carp that feeds on plankton at the surface.
  origin:
    - Catla comes from the rivers of South Asia.
    - Most farmed catla are raised in India and Bangladesh.
  uses: Catla is farmed for food, usually together with rohu and mrigal.
  temperature: Catla grows best at 25–32 °C.
  harvest: Catla reaches about 1–1.5 kg in a year.
  family: Cyprinidae
relations:
  is_a: [carp]
