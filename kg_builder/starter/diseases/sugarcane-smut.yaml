name: sugarcane smut
kind: disease
category: fungus
aliases: [whip smut, smut]
hosts: [sugarcane]
facts:
  description: Smut is a fungal disease that turns the growing point of sugarcane into a whip of spores.
  symptoms:
    - A long, black, dusty whip grows from the top of the cane.
    - Clumps make many thin, grassy shoots.
    - Ratoon crops are worst hit.
  cause: Sugarcane smut is caused by the fungus Sporisorium scitamineum, spread by wind and infected setts.
  prevention: Plant healthy or heat-treated setts of a resistant variety.
  treatment: Bag each whip before cutting it, dig out the clump and do not ratoon a badly smutted crop.
relations:
  caused_by: [Sporisorium scitamineum]
  controlled_by: [resistant varieties, seed treatment, sanitation]
