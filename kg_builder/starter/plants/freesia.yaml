name: freesia
kind: plant
category: flower
scientific_name: Freesia
facts:
  description: Freesias are scented, tender flowers grown from corms planted 5 cm (2 in) deep in cool, bright conditions, with support. Small lumps on a corm are baby corms or root buds.
  origin: Freesias come from the Cape region of South Africa.
