name: air layering
kind: practice
category: planting
aliases: [marcotting, gootee]
facts:
  description: Air layering roots a branch while it is still on the plant, and suits lychee, guava, citrus and figs.
  propagation: To air layer, remove a 2–3 cm ring of bark, wrap the wound in damp moss and plastic, and cut the branch off when roots show, after one to three months.
