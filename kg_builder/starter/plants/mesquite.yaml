name: mesquite
kind: plant
category: tree
scientific_name: Prosopis
facts:
  description: Mesquites are thorny, deep-rooted desert trees that fix nitrogen. The sweet pods are ground for flour or fed to stock, and the wood is used for barbecue. Water them deeply but rarely, as lawn watering makes them top-heavy.
  drought_tolerance: Mesquite is drought tolerant once established, and needs watering only in its first season and in long dry spells.
