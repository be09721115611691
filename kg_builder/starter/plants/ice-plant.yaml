name: ice plant
kind: plant
category: herbaceous
scientific_name: Delosperma
aliases: [delosperma]
facts:
  description: Hardy ice plant is a succulent ground cover with bright daisies, for full sun and gritty soil. Patches die from wet soil, especially in winter, so water little and mulch with gravel.
  pruning: Overgrown ice plant with long, bare stems seldom resprouts from the dead-looking part. Cut off healthy tips 10–15 cm long, pull out the old mat, and push the tips into the soil 20–30 cm apart. Water lightly and they root in a few weeks.
