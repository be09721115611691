name: dock
kind: weed
category: broadleaf weed
scientific_name: Rumex
aliases: [curly dock, broadleaf dock, jangli palak]
hosts: [wheat, alfalfa, lawn grass, ryegrass]
facts:
  description: Docks are taprooted weeds of pasture, wheat and damp ground.
  symptoms:
    - Large, long, often wavy leaves form a rosette.
    - Tall seed stalks turn rusty brown.
    - The taproot is thick and yellowish inside.
  prevention: Avoid bare, trampled ground and cut docks before they seed.
  treatment:
    - Dig out at least the top 15 cm of root, or treat leafy rosettes with a locally approved herbicide, following its label.
    - To control jangli palak (toothed dock) in wheat, spray metsulfuron or carfentrazone at 30–35 days, following the label. Where metsulfuron no longer works, change to carfentrazone or a ready mix containing it.
  toxicity: Dock leaves contain oxalates, and large amounts can poison sheep, cattle, horses and dogs.
relations:
  controlled_by: [hand weeding]
