name: rohu
kind: livestock
category: fish
scientific_name: Labeo rohita
aliases: [rui]
facts:
  description: Rohu is an Indian major carp that feeds in mid-water.
  origin:
    - Rohu comes from the rivers of South Asia.
    - Most farmed rohu are raised in India and Bangladesh.
  uses: Rohu is farmed for food, usually together with catla and mrigal.
  temperature: Rohu grows best at 25–32 °C and does badly below about 14 °C.
  harvest: Rohu reaches about 700–1,000 g in a year.
  family: Cyprinidae
relations:
  is_a: [carp]
