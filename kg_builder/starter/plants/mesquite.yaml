name: mesquite
kind: plant
category: tree
scientific_name: Prosopis
facts:
  drought_tolerance: Mesquite is drought tolerant once established, and needs watering only in its first season and in long dry spells.
  description: Mesquites are thorny, deep-rooted desert trees that fix nitrogen. The sweet pods are ground for flour or fed to stock in small amounts, as a diet of them poisons cattle, goats and horses. The wood is used for barbecue. Water them deeply but rarely, as lawn watering makes them top-heavy.
