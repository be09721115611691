name: peony leaf blotch
kind: disease
category: fungus
hosts: [peony]
facts:
  description: Leaf blotch is a late-season fungal disease of peonies.
  symptoms: Glossy, dark purple blotches spread over the leaves in summer, with red streaks on the stems.
  treatment: Leaf blotch seldom weakens the plant. Cut down and remove all foliage in autumn, and water at the base.
