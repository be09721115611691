name: red palm weevil
kind: pest
category: insect
scientific_name: Rhynchophorus ferrugineus
aliases: [palm weevil, RPW]
hosts: [coconut, date palm, oil palm, areca nut]
facts:
  description: The red palm weevil is a large, rusty-red beetle whose grubs hollow out palms.
  symptoms:
    - Holes in the trunk ooze brown fluid and chewed fibre with a fermented smell.
    - Gnawing can be heard inside.
    - The crown wilts and topples.
    - Fat, legless grubs, fibre cocoons and large rusty-red weevils are found in the crown or leaf bases.
  prevention: Avoid wounding palms and destroy dead ones promptly.
  treatment:
    - Have early cases treated with a locally approved insecticide, following its label, and fell and destroy badly bored palms.
    - To control red palm weevil in coconut, clean out the bore holes, plug all but the top one, pour in imidacloprid or spinosad solution and seal it, following the label. Harvest the nuts first, and take no nuts or sap until its waiting period ends. Burn dead palms, avoid wounding trunks and set pheromone traps away from young palms.
  cause: Red palm weevils are drawn to fresh wounds on palms, and spread in infested offshoots and transplanted trees.
relations:
  controlled_by: [sanitation, pheromone trap]
