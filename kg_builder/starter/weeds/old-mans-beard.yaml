name: old man's beard
kind: weed
category: woody weed
scientific_name: Clematis vitalba
aliases: [traveller's joy, wild clematis]
facts:
  description: Old man's beard or traveller's joy (Clematis vitalba) is a vigorous European climber with small greenish-white flowers and fluffy seed heads. The vine is invasive in New Zealand and the Pacific Northwest, and its sap irritates skin.
  symptoms: Old man's beard climbs 15–30 m on stringy, rope-like stems and smothers hedges and trees.
  control: Cut old man's beard at the base before it seeds and leave the top to die. Dig out the crown and rooted runners, or paint the stumps with triclopyr or glyphosate, following the label.
