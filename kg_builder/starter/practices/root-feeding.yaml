name: root feeding
kind: practice
category: crop care
facts:
  description: For root feeding of coconut, dig about 1 m from the trunk to find a fresh, pencil-thick root. Cut it on a slant, put the end in a small bag of the tonic and tie it. If it is not absorbed in a day or two, try another root.
