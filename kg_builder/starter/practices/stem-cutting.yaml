name: stem cutting
kind: practice
category: planting
aliases: [rooting cuttings, taking cuttings, water propagation, esqueje, 扦插]
facts:
  description: A stem cutting is a piece of shoot that is rooted to make a copy of the parent plant.
  uses: Cuttings are a cheap way to multiply herbs, shrubs, vines and houseplants.
  propagation:
    - Cut a healthy 10–15 cm shoot just below a leaf joint, strip the lower leaves, push it into damp, gritty mix and cover it with a clear bag.
    - Soft cuttings root in 2–6 weeks and hardwood cuttings in several months; rooting hormone helps woody ones.
    - Mint, basil and pothos root in water, and can be potted when the roots are 3–5 cm long.
    - Let succulent cuttings dry for a few days before planting, and leave them uncovered.
  planting_time: Take soft cuttings in spring and early summer, and hardwood cuttings after leaf fall.
  light: Keep cuttings in bright light but out of direct sun.
  temperature: Cuttings root best at 18–24 °C.
  process_steps:
    - A healthy shoot is cut just below a leaf joint.
    - The lower leaves are stripped from the cutting.
    - The cutting is pushed into moist, gritty mix and kept humid.
    - Roots form at the base of the cutting, in 2–6 weeks if it is soft.
    - The rooted cutting is moved to its own pot.
