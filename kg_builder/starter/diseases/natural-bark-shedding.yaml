name: natural bark shedding
kind: disease
category: normal
hosts: [crape myrtle, birch, american sycamore, eucalyptus, guava, ninebark, grape, maple, hickory]
facts:
  description: Some trees normally shed their outer bark as the trunk thickens.
  symptoms: Thin bark peels off in strips, curls or flakes, showing smooth, healthy bark beneath, and the crown is in full leaf.
  treatment: Peeling that reveals fresh bark is normal and needs nothing. Have the tree checked if bare wood, ooze or fungus shows underneath.
