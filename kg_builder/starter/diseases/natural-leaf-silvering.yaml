name: natural leaf silvering
kind: disease
category: normal
hosts: [squash, zucchini, pumpkin]
facts:
  description: Many squash varieties have natural silver markings on their leaves.
  symptoms:
    - Silver-grey or white patches lie in a regular pattern in the angles of the leaf veins and do not rub off.
    - Leaves are marbled with flat, shiny silver markings, with no powder, on a vigorous plant.
  treatment: Silver markings on squash leaves are normal and need nothing. White powder that wipes off is powdery mildew instead.
