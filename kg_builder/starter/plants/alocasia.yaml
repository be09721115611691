name: alocasia
kind: plant
category: houseplant
scientific_name: Alocasia
facts:
  description: Alocasias need bright, indirect light, warmth, humidity and an airy mix kept just moist. Plants may lose all their leaves in winter and regrow if the corm is firm. Check often for spider mites, and keep them from pets.
