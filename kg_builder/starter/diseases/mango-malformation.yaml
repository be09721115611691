name: mango malformation
kind: disease
category: fungus
aliases: [malformation, guchha rog]
hosts: [mango]
facts:
  description: Mango malformation is a fungal disease that deforms the flowers and shoots.
  symptoms:
    - Flower spikes become short, thick, crowded green bunches that set no fruit.
    - Young trees grow tufts of stubby shoots with tiny leaves.
    - The bunches dry black and hang on for months.
    - Panicles look like compact, cauliflower-like clumps of enlarged flowers, and seedlings have a bunchy top.
  cause: Mango malformation is caused by Fusarium fungi, spread in grafting wood and by airborne spores.
  prevention:
    - Plant healthy nursery stock and take no scions from affected trees.
    - To prevent malformation in a mango nursery, raise plants away from affected orchards, take scions only from clean trees and destroy seedlings with bunchy tops.
  treatment:
    - Cut off malformed growth with 15–20 cm of healthy shoot behind it and destroy it, repeating every year.
    - {text: "To manage mango malformation in north India, cut off bunchy panicles and shoots with 15–20 cm of healthy wood and burn them. Spray NAA in early October, following the label. Remove the first flower buds in January, and never take scions from affected trees.", conditions: [South Asia]}
relations:
  caused_by: [Fusarium mangiferae]
  controlled_by: [pruning, sanitation]
