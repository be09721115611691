name: blanket flower
kind: plant
category: flower
scientific_name: Gaillardia
aliases: [gaillardia]
facts:
  description: Blanket flower is a short-lived perennial with red and yellow daisies, for full sun and dry, poor soil.
  diseases: Round pale or brown spots on blanket flower leaves are usually white smut or another leaf spot. Fungicides cannot clear existing spots. Remove affected leaves, avoid overhead watering, space plants and clear all debris in autumn.
