name: monkey puzzle
kind: plant
category: tree
scientific_name: Araucaria araucana
facts:
  description: The monkey puzzle is a slow, spiny conifer from Chile and Argentina that reaches 20–30 m and likes a cool, moist climate. Female trees bear edible seeds. Old lower branches turn brown naturally.
