name: purple shamrock
kind: plant
category: houseplant
scientific_name: Oxalis triangularis
facts:
  description: "Purple shamrock folds its leaves at night and likes bright light. If it dies down, it is resting: keep it dry for a few weeks, then water, and it regrows from its bulbs. The leaves are toxic to pets."
