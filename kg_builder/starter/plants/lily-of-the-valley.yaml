name: lily of the valley
kind: plant
category: flower
scientific_name: Convallaria majalis
facts:
  description: Lily of the valley is a spreading woodland perennial with scented white bells in spring.
  family: Asparagaceae
  hardiness_zone: 3–8
  light: Lily of the valley likes partial to full shade.
  toxicity: All parts of lily of the valley affect the heart and can kill people, pets and livestock; get emergency help if any is eaten.
