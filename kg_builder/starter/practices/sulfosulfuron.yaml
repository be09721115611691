name: sulfosulfuron
kind: input
category: treatment
aliases: [leader herbicide]
facts:
  description: Sulfosulfuron (Leader) is a post-emergence wheat herbicide for Phalaris minor and some broadleaf weeds.
  uses: Spray sulfosulfuron on wheat at about 30–35 days with its surfactant, following the label. Do not use it where mustard is mixed in, and do not follow with sorghum or maize, which its residue harms.
