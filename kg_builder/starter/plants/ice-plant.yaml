name: ice plant
kind: plant
category: herbaceous
scientific_name: Delosperma
aliases: [delosperma]
facts:
  description: Hardy ice plant is a succulent ground cover with bright daisies, for full sun and gritty soil. Patches die from wet soil, especially in winter, so water little and mulch with gravel.
