name: clivia
kind: plant
category: houseplant
scientific_name: Clivia miniata
facts:
  description: Clivia is a long-lived houseplant for bright shade and a tight pot. To make it flower, rest it nearly dry at about 10 °C (50 °F) for two months in late autumn and winter.
  symptoms: A clivia that does not flower, or flowers low among the leaves, has missed its winter rest. Keep it nearly dry at about 10 °C for 6–8 weeks, then bring it into warmth and water it. Leave it pot-bound.
