name: velvet bean
kind: crop
category: forage
scientific_name: Mucuna pruriens
aliases: [mucuna]
facts:
  description: Velvet bean (mucuna) is a vigorous legume that adds nitrogen, smothers spear grass and makes good hay. The raw seeds are poisonous to people, pigs and poultry.
  planting_method: {text: "Sow velvet bean at about 35–40 kg a hectare with the rains, or between maize rows six weeks after the maize so that it does not smother it. Leave the dead vines as mulch for the next crop.", conditions: [Africa]}
