name: water spinach
kind: crop
category: vegetable
scientific_name: Ipomoea aquatica
aliases: [kangkong]
facts:
  description: Water spinach or kangkong is a hollow-stemmed tropical green for hot weather and wet soil, ready in 4–6 weeks and regrowing after cutting. In the United States it is a regulated noxious weed.
