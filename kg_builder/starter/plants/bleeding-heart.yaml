name: bleeding heart
kind: plant
category: flower
scientific_name: Lamprocapnos spectabilis
synonyms: [Dicentra spectabilis]
facts:
  description: Bleeding heart is a spring perennial with arching sprays of heart-shaped flowers, which yellows and dies down in summer.
  family: Papaveraceae
  hardiness_zone: 3–9
  height: 0.6–0.9 m
  light: Bleeding heart likes partial shade.
  soil: Bleeding heart needs moist, humus-rich, well-drained soil.
  toxicity: All parts of bleeding heart are poisonous to people, pets and livestock.
