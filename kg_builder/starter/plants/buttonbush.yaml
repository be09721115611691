name: buttonbush
kind: plant
category: shrub
scientific_name: Cephalanthus occidentalis
facts:
  description: Buttonbush is a North American shrub for wet soil and pond edges, with white, ball-shaped summer flowers for pollinators. The shrub leafs out late, and can be cut back hard in late winter.
