name: silver leaf disease
kind: disease
category: fungus
hosts: [plum, cherry, apple, apricot]
facts:
  description: Silver leaf is a fungal wood disease that enters pruning cuts.
  symptoms:
    - Leaves on one branch take on a silvery sheen, and the branch later dies, with a dark stain in the wood.
    - Small brackets, purple beneath and woolly above, grow on dead branches.
  treatment: Cut affected branches back beyond the stain, and prune plums and cherries only in dry summer weather.
