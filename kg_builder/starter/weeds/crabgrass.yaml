name: crabgrass
kind: weed
category: grass weed
scientific_name: Digitaria
aliases: [crab grass, finger grass]
hosts: [lawn grass, maize, soybean, peanut]
facts:
  description: Crabgrass is a summer annual grass that invades thin lawns and bare soil.
  symptoms:
    - Coarse, light green clumps sprawl flat from a central point.
    - Seed heads spread like thin fingers.
    - The plant dies at the first frost, leaving bare patches.
  prevention:
    - Keep the lawn thick and mow high, at about 8 cm for cool-season grasses.
    - Apply a locally approved crabgrass preventer in spring before the soil stays at about 13 °C, following its label.
  treatment: Pull crabgrass before it seeds and reseed the gaps, or treat young plants with a locally approved herbicide, following its label.
  life_cycle:
    - Seed germinates in the soil as it warms in spring.
    - The plants spread through summer.
    - The plants set seed and die in autumn.
    - The seed overwinters in the soil.
  toxicity: Crabgrass is not poisonous to people, pets or livestock, unless it has been treated with chemicals.
  control: To get rid of crabgrass, apply a pre-emergent such as prodiamine or dithiopyr in spring as forsythia finishes flowering, following the label. Pull young plants or treat them with quinclorac; big ones resist sprays but die at frost. Overseed in autumn and mow high. If it regrows from roots, it is another grass.
relations:
  controlled_by: [hand weeding, mulch]
