name: buckthorn
kind: weed
category: woody weed
scientific_name: Rhamnus cathartica
facts:
  description: Common buckthorn is a shrub or small tree that is invasive in North America.
  symptoms: Buckthorn stays green late into autumn, and has thorn-tipped twigs, black berries and orange inner bark.
  control: Pull small buckthorn from moist soil. Cut larger ones and paint the stump at once with triclopyr or glyphosate, following the label, or they resprout. Remove berrying plants first, and pull seedlings for several years.
