name: sanitation
kind: practice
category: crop protection
aliases: [field sanitation, garden hygiene, crop hygiene, garden cleanup]
facts:
  description: Sanitation is removing the plant debris, weeds and dirt in which pests and diseases carry over.
  uses: Sanitation cuts the amount of disease and the number of pests that start the next season.
  control:
    - Remove diseased leaves, fallen fruit and finished crops promptly, and bury, bin or hot-compost them.
    - Clean soil off tools and wipe blades with alcohol between diseased plants.
    - Wash and disinfect pots, trays and stakes before reuse.
    - Work among healthy plants first, and stay out of the crop while it is wet.
