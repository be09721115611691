name: top dressing
kind: practice
category: crop care
facts:
  description: Top dressing is giving fertiliser, usually nitrogen as urea, AN or CAN, to a growing crop. Weed first, apply it to moist soil a hand's width from the stems and cover it. Avoid wet leaves, dry spells and the hours before a storm.
