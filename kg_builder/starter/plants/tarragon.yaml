name: tarragon
kind: crop
category: herb
scientific_name: Artemisia dracunculus
aliases: [french tarragon]
facts:
  description: Tarragon is a perennial herb with narrow, aniseed-flavoured leaves.
  family: Asteraceae
  propagation: French tarragon sets no good seed, so grow it from cuttings or division.
  plant_spacing: 45–60 cm
  light: Tarragon likes full sun.
  soil: Tarragon needs light, well-drained soil and rots in wet winters.
