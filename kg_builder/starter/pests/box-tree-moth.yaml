name: box tree moth
kind: pest
category: insect
scientific_name: Cydalima perspectalis
aliases: [box tree caterpillar, box caterpillar]
hosts: [boxwood]
facts:
  description: Box tree moth is an Asian moth whose caterpillars strip box hedges in Europe and parts of North America.
  symptoms:
    - Box tree caterpillars are green with black stripes and a black head, and leave webbing, droppings and skeletonised leaves.
    - A box hedge turns brown and bare within days, with leaves spun together and green pellets beneath.
  control: To control box tree caterpillars, check inside the bushes weekly from spring to autumn, pick them off or spray Bt thoroughly, following the label. Stripped plants usually releaf if the bark is intact.
