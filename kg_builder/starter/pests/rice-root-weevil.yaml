name: rice root weevil
kind: pest
category: insect
aliases: [root weevil]
hosts: [rice]
facts:
  description: Rice root weevils are small beetles whose grubs eat the roots of flooded rice.
  symptoms:
    - White, legless grubs are found among chewed roots.
    - Plants are yellow and stunted in patches and pull up easily.
    - Tillers are few.
  prevention: Plough after harvest and clear grassy weeds.
  treatment:
    - Drain the field until the soil dries, and if damage continues use a locally approved insecticide, following its label.
    - To control root weevil in paddy, uproot yellow, stunted hills and look for white grubs among the roots. Drain the field for a few days, and treat affected patches with cartap or fipronil granules, following the label. A light top dressing helps new roots grow.
  cause: Rice root weevils are drawn to newly flooded or transplanted fields, and carry over in the soil or nearby grasses.
relations:
  controlled_by: [drainage, tillage]
