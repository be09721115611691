name: roguing
kind: practice
category: crop care
aliases: [rouging]
facts:
  description: Roguing is pulling out off-type and diseased plants from a seed crop. Walk the field before flowering, at flowering and before harvest, removing any that differ in height, leaf, flower or maturity.
