name: gall mite
kind: pest
category: mite
aliases: [eriophyid mite, blister mite, erineum mite]
hosts: [maple, pear, grape, walnut, lychee, coconut, currant, hazelnut, coneflower, blackberry]
facts:
  description: Gall mites are microscopic mites that make plants grow bumps, blisters or felt.
  symptoms:
    - Leaves have small red or green bumps, blisters or felty patches.
    - No insects can be seen.
    - Young coconuts get pale triangles that turn brown and corky.
    - Pear leaves have pink or yellow blisters that blacken, and vine leaves have puckers lined with white felt.
    - Blackcurrant or hazel buds swell into round balls and fail to open.
  prevention: Buy clean plants and avoid sprays that kill predatory mites.
  treatment: Leaf galls on garden trees are mostly harmless; remove the worst leaves, and treat crops only if needed with a locally approved miticide, following its label.
  cause: Gall mites overwinter in buds and bark, and spread on the wind and on cuttings.
relations:
  controlled_by: [pruning, horticultural oil, sulphur]
