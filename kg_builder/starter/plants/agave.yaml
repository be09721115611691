name: agave
kind: plant
category: herbaceous
scientific_name: Agave
aliases: [century plant]
facts:
  description: Agaves are spiny succulents for full sun and very sharp drainage. Plant one straight in the ground if it is hardy in your area and has room; otherwise keep it in a pot, dry and frost-free in winter. A rosette dies after flowering, leaving pups.
  origin: Agaves are native to Mexico and the dry parts of the Americas.
  uses: Agaves give tequila, mezcal, agave syrup and sisal fibre, and are grown as ornamentals and barrier hedges.
  symptoms: An agave that sends up a tall stalk is flowering, after 10–30 years, and will then die; cutting the stalk does not save it. Sudden collapse with a rotten base is usually agave snout weevil or wet soil.
  propagation: Dig agave pups in spring with a piece of root, dry them for a few days and plant in gritty soil. Wear gloves and eye protection, as the spines are sharp and the sap blisters skin.
  toxicity: Agave sap causes a burning, blistering rash, worst when the leaves are cut with a chainsaw or strimmer, and chewing it upsets pets' stomachs. Wear long sleeves and goggles, and wash splashes off at once.
  drought_tolerance: Agave is drought tolerant once established, and needs watering only in its first season and in long dry spells.
  harvest: Tequila is made from blue agave, grown mainly in Jalisco, Mexico, for about five to eight years. The leaves are cut off, and the heart, or piña, is baked, crushed, fermented and distilled.
  reproduction: Most agaves flower once, after 10–30 years, and then die. Bats pollinate many kinds, and the plants also reproduce by offsets round the base.
