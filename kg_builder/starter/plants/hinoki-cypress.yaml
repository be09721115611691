name: hinoki cypress
kind: plant
category: tree
scientific_name: Chamaecyparis obtusa
aliases: [false cypress]
facts:
  description: Hinoki and other false cypresses are slow conifers for sun and moist, drained soil. Inner foliage browning in autumn is normal, but brown tips mean drought or winter wind. Bare wood does not resprout.
  symptoms: Hinoki cypress sheds brown inner foliage in autumn, which is normal. Brown tips mean drought, winter wind, mites or wet roots. Trim only green growth, as bare wood does not resprout.
