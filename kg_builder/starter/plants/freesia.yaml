name: freesia
kind: plant
category: flower
scientific_name: Freesia
facts:
  description: Freesias are scented, tender flowers grown from corms planted 5 cm (2 in) deep in cool, bright conditions, with support. Small lumps on a corm are baby corms or root buds.
  origin: Freesias come from the Cape region of South Africa.
  planting_method: Plant freesia corms 5 cm deep, point upward, in autumn where frost-free or in spring elsewhere. Freesias need cool, bright conditions of about 10–18 °C and some support; warmth gives floppy leaves and no flowers.
