name: indian bay leaf
kind: crop
category: spice
scientific_name: Cinnamomum tamala
aliases: [tejpat, tejpatta]
facts:
  description: Indian bay leaf (tejpat) is an evergreen hill tree whose dried leaves are a spice.
  planting_method: To grow tejpat, raise fresh seed and plant the seedlings about 3 m apart with the monsoon on moist, drained slopes. Cut leafy twigs in the dry season once trees are well grown, after six years or more, and dry them for a few days.
