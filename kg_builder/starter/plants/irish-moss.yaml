name: irish moss
kind: plant
category: herbaceous
scientific_name: Sagina subulata
aliases: [scotch moss]
facts:
  description: Irish or Scotch moss is a mat-forming flowering plant for cool, bright places with moist, drained soil. Indoors it usually browns unless kept cool under a grow light.
