name: broadleaf plantain
kind: weed
category: broadleaf weed
scientific_name: Plantago major
aliases: [plantain weed, greater plantain, common plantain]
hosts: [lawn grass, alfalfa]
facts:
  description: Broadleaf plantain is a perennial weed of trodden, compacted ground.
  symptoms:
    - Broad oval leaves with strong, parallel ribs form a flat rosette.
    - Thin green flower spikes look like rats' tails.
    - The leaf stalks are stringy.
  prevention: Aerate compacted soil and overseed thin turf.
  treatment: Dig out the crown, or spot-treat in autumn with a locally approved herbicide, following its label.
  toxicity: Broadleaf plantain is not poisonous to people, pets or livestock.
relations:
  controlled_by: [hand weeding]
