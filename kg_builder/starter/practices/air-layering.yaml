name: air layering
kind: practice
category: planting
aliases: [marcotting, gootee]
facts:
  description: Air layering roots a branch while it is still on the plant, and suits lychee, guava, citrus and figs.
  propagation:
    - To air layer, remove a 2–3 cm ring of bark, wrap the wound in damp moss and plastic, and cut the branch off when roots show, after one to three months.
    - For air layering, a ball of damp sphagnum about the size of a fist gives enough root space for a finger-thick branch. Start in late spring, keep it moist, and cut it off only when plenty of roots show, usually after two to four months.
  process_steps:
    - A ring of bark is cut from a healthy branch.
    - Damp moss is packed around the wound and wrapped in plastic.
    - Roots form in the moss in 1–3 months.
    - The rooted branch is cut off and moved to a pot.
  planting_method: To air-layer (gootee) guava, litchi, lemon or pomegranate, remove a 2–3 cm ring of bark from a pencil-thick shoot early in the monsoon. Wrap it in damp moss and polythene, and cut it off once roots show, in six to eight weeks.
