name: boll weevil
kind: pest
category: insect
scientific_name: Anthonomus grandis
aliases: [cotton boll weevil, picudo del algodonero]
hosts: [cotton]
facts:
  description: The boll weevil is a snout beetle of the Americas whose grubs feed inside cotton buds and bolls; it has been eradicated from nearly all of the United States.
  symptoms:
    - Punctured cotton buds flare open, turn yellow and drop, with a white grub inside.
    - Small, grey-brown, long-snouted beetles sit in the squares, and bolls have warty punctures and ruined lint.
  prevention: Plant early-maturing cotton and destroy the stalks straight after harvest.
  treatment: Report boll weevils in eradication areas; elsewhere monitor with traps and use a locally approved insecticide, following its label.
  cause: Boll weevils overwinter in litter near cotton fields, and build up after mild winters and where stalks are left standing.
relations:
  controlled_by: [pheromone trap, sanitation]
