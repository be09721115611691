name: purple shamrock
kind: plant
category: houseplant
scientific_name: Oxalis triangularis
facts:
  description: "Purple shamrock folds its leaves at night and likes bright light. If it dies down, it is resting: keep it dry for a few weeks, then water, and it regrows from its bulbs. The leaves are toxic to pets."
  symptoms: "Purple shamrock folds its leaves at night, which is normal. If the whole plant dies down it is usually dormant: stop watering for about a month, then start again and it will resprout. Long, floppy stalks mean too little light."
