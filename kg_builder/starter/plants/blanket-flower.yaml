name: blanket flower
kind: plant
category: flower
scientific_name: Gaillardia
aliases: [gaillardia, galanda]
facts:
  description:
    - Blanket flower is a short-lived perennial with red and yellow daisies, for full sun and dry, poor soil.
    - Gaillardia is a heat- and drought-tolerant daisy grown for bedding and as a loose flower.
  diseases: Round pale or brown spots on blanket flower leaves are usually white smut or another leaf spot. Fungicides cannot clear existing spots. Remove affected leaves, avoid overhead watering, space plants and clear all debris in autumn.
  planting_method: To grow gaillardia for loose flowers, transplant five- to six-week-old seedlings at 45 × 30 cm in full sun. Water every week or ten days and pick regularly from about three months.
  drought_tolerance: Blanket flower is drought tolerant once established, and needs watering only in its first season and in long dry spells.
