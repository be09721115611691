name: stem-end rot
kind: disease
category: fungus
aliases: [stalk-end rot]
hosts: [avocado, mango, citrus, papaya]
facts:
  description: Stem-end rot is a fungal decay that spreads from the stalk end of fruit as it ripens after harvest.
  symptoms:
    - A dark brown to black rot starts around the stalk scar (button) and advances down the ripening fruit.
    - Cut fruit shows soft, discoloured flesh at the stalk end, and in avocado dark vascular strands run ahead of the rot.
    - The stalk end may shrivel and grow grey mould.
  cause: Stem-end rot is caused by Lasiodiplodia theobromae and related fungi, which live on dead twigs and lie dormant in the fruit stalk until ripening.
  prevention: Prune out dead wood, harvest in dry weather with clean clippers, keep fruit off the soil and cool it promptly.
  treatment:
    - Rotting fruit cannot be cured, so discard it and use the rest of the batch soon.
    - To reduce stem-end rot in mango, prune dead twigs, harvest in dry weather leaving 1 cm of stalk, and keep fruit off the soil. Dip it in water at 52 °C for five minutes and dry it before packing.
relations:
  caused_by: [Lasiodiplodia theobromae]
  controlled_by: [pruning, sanitation]
