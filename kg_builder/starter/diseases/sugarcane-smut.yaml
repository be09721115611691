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
    - Slender canes with stiff, narrow leaves end in a curved, sooty spike, at first in a silvery skin.
  cause: Sugarcane smut is caused by the fungus Sporisorium scitamineum, spread by wind and infected setts.
  prevention: Plant healthy or heat-treated setts of a resistant variety.
  treatment:
    - Bag each whip before cutting it, dig out the clump and do not ratoon a badly smutted crop.
    - To manage sugarcane smut, slip a bag over each black whip, cut it off and burn it, then dig out the whole clump. Do not ratoon or take seed from that field. Plant a resistant variety, using heat-treated setts dipped in propiconazole or carbendazim, following the label. Spraying the standing crop does not cure it.
relations:
  caused_by: [Sporisorium scitamineum]
  controlled_by: [resistant varieties, seed treatment, sanitation]
