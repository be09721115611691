name: pawpaw
kind: crop
category: fruit
scientific_name: Asimina triloba
aliases: [american pawpaw]
facts:
  description: The American pawpaw is a small, hardy tree with custard-like fruit; in some countries the same name means papaya.
  family: Annonaceae
  hardiness_zone: 5–8
  time_to_bearing: 4–8 years
  light: Young pawpaws need shade, and older trees fruit best in sun.
  pollination: Pawpaws need a second, unrelated tree to set fruit.
  toxicity: Ripe pawpaw pulp is edible, but the seeds and skin are not.
