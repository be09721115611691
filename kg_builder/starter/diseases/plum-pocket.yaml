name: plum pocket
kind: disease
category: fungus
hosts: [plum]
facts:
  description: Plum pocket is a fungal disease that deforms young plums.
  symptoms: Young plums grow long, swollen, hollow and stoneless, with a white bloom, then shrivel.
  treatment: Pick off and destroy affected fruit and twigs, and spray copper before the buds open, following the label.
