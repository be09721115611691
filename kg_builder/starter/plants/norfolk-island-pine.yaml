name: norfolk island pine
kind: plant
category: houseplant
scientific_name: Araucaria heterophylla
facts:
  description: Norfolk Island pine is a frost-tender indoor conifer for bright light and evenly moist soil. Branches brown from dry air or drying out, and do not regrow.
