name: creeping thistle
kind: weed
category: broadleaf weed
scientific_name: Cirsium arvense
aliases: [canada thistle, kandai]
hosts: [wheat, barley, maize, alfalfa, lawn grass]
facts:
  description: Creeping thistle, or Canada thistle, is a prickly perennial that forms colonies from spreading roots.
  symptoms:
    - Patches of upright stems have wavy, spiny leaves.
    - Small lilac flower heads turn to fluffy down.
    - New shoots rise from deep, creeping roots.
  prevention: Use clean seed and hay, and cut thistles before they seed.
  treatment:
    - Cut or pull it every few weeks for two or three seasons, or treat at bud stage or in autumn with a locally approved herbicide, following its label.
    - To control thistle (kandai, kateli) in wheat, spray 2,4-D or metsulfuron on the rosettes before the crop joints, following the label. Plough deeply in summer, as it regrows from the roots.
  toxicity: Creeping thistle is not generally poisonous, but its spines injure animals' mouths and it can gather nitrate on rich soil.
relations:
  controlled_by: [hand weeding, cover crop]
