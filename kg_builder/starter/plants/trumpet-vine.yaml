name: trumpet vine
kind: plant
category: climber
scientific_name: Campsis radicans
aliases: [trumpet creeper]
facts:
  description: Trumpet vine is a very vigorous, suckering climber with orange flowers, for full sun and a strong support well away from buildings.
  symptoms: Trumpet vine leafs out late, and may sit still for a year or two after planting and take five to flower. Give it sun and no fertiliser.
  control: To get rid of trumpet vine, cut it and paint the stumps with triclopyr, following the label, then remove suckers for several years.
