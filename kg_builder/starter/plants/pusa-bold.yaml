name: pusa bold
kind: crop
category: oilseed
facts:
  description: {text: Pusa Bold is a bold-seeded Indian mustard for October sowing. The variety matures in about 120–140 days and yields around 18 quintals per hectare., conditions: [South Asia]}
relations:
  is_a: [mustard]
