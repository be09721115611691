name: red spider lily
kind: plant
category: flower
scientific_name: Lycoris radiata
aliases: [lycoris]
facts:
  description: Red spider lily flowers on bare stems in early autumn and grows its leaves through winter. Plant with the neck at the surface and leave it alone, as it often skips a year or two after moving. The bulbs are poisonous.
