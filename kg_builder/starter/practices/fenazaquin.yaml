name: fenazaquin
kind: input
category: treatment
aliases: [magister]
facts:
  description: Fenazaquin (Magister) is a contact miticide for red spider and other mites. Whitefly, jassids and bollworms need other products.
  uses: Use fenazaquin only when mites are confirmed and the crop is on its label, wetting the undersides of the leaves. Keep it out of water, as it is very toxic to fish.
