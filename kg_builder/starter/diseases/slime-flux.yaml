name: slime flux
kind: disease
category: bacterium
aliases: [bacterial wetwood, wetwood]
hosts: [elm, oak, maple, poplar, willow, mulberry, birch]
facts:
  description: Slime flux is a bacterial infection of a tree's inner wood.
  symptoms:
    - Sour-smelling liquid seeps from a crack or old wound and leaves a dark or bleached streak down the trunk.
    - Wet, frothy ooze on the bark draws flies and wasps.
    - A wet stain on the trunk returns every summer, and grass dies where the liquid drips.
  treatment: Slime flux has no cure and seldom does serious harm. Do not drill or seal the wound; water the tree in drought.
