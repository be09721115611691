name: virginia creeper
kind: plant
category: climber
scientific_name: Parthenocissus quinquefolia
facts:
  description: Virginia creeper is a self-clinging vine with five leaflets and red autumn colour, native to North America and widely planted in Europe. The berries are poisonous and the sap can irritate skin.
  control: To remove Virginia creeper, cut it at the base, let the top die and pull up the rooted runners, wearing gloves.
