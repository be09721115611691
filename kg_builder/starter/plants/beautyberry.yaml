name: beautyberry
kind: plant
category: shrub
scientific_name: Callicarpa
facts:
  description: Beautyberry is an easy shrub with violet berries in autumn, for sun or part shade. The shrub leafs out late and fruits on new wood, so cut it back hard in late winter.
  pruning: Cut beautyberry back to about 30 cm in late winter, as it flowers and fruits on new wood. For more berries give it more sun and plant two or more.
