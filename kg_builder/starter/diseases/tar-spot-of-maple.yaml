name: tar spot of maple
kind: disease
category: fungus
aliases: [tar spot, maple tar spot]
hosts: [maple]
facts:
  description: Tar spot is an unsightly but harmless fungal disease of maple leaves.
  symptoms:
    - Raised, shiny black spots like drops of tar appear on the leaves in late summer.
    - The black spots begin as yellow ones.
    - Leaves may fall a little early.
    - Maple or sycamore leaves look splashed with round blots of black paint, each with a yellow rim.
  cause: Tar spot is caused by Rhytisma fungi, which overwinter in fallen leaves.
  prevention: Rake up and remove fallen leaves each autumn.
  treatment: Tar spot needs no spraying, as it does the tree no lasting harm.
relations:
  caused_by: [Rhytisma acerinum]
  controlled_by: [sanitation]
