name: strawflower
kind: plant
category: flower
scientific_name: Xerochrysum bracteatum
facts:
  description: Strawflower is a sun-loving annual with papery blooms. To dry them, cut when only two or three rows of bracts have opened and hang them upside down in the dark.
