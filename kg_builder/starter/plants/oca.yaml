name: oca
kind: crop
category: root
scientific_name: Oxalis tuberosa
facts:
  description: Oca is an Andean crop with small, lemony tubers that form only as days shorten. Plant after frost, protect it in autumn, and dig two weeks after the tops die.
