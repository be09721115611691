name: greenbrier
kind: weed
category: woody weed
scientific_name: Smilax
aliases: [smilax, catbrier]
facts:
  description: Greenbrier is a thorny, climbing vine that grows from large, woody tubers.
  symptoms: Greenbrier has tough green stems with thorns and tendrils, and glossy, heart-shaped leaves.
  control: Dig out greenbrier tubers, or cut the stems and paint them at once with triclopyr, following the label. Repeat on regrowth for a year or two.
