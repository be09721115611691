name: nipping
kind: practice
category: crop care
facts:
  description: Nipping is pinching off the growing tip to make a plant branch. The practice is used in gram at 30–40 days, red gram at 45–60 days and tall cotton at about 75–90 days. Skip it on weak or drought-stressed crops.
