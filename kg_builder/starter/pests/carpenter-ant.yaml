name: carpenter ant
kind: pest
category: insect
scientific_name: Camponotus
facts:
  description: Carpenter ants are large black or red-and-black ants, 6–13 mm long, that hollow out damp or decayed wood to nest. Unlike termites, they do not eat the wood.
  symptoms: Small piles of coarse sawdust with insect parts under a window frame, beam or tree point to carpenter ants. Flour-fine dust from pinholes means powderpost beetles, and a neat 12 mm hole means carpenter bees.
  control: To get rid of carpenter ants, follow them at dusk to the nest and put slow-acting ant bait on the trail, following the label. Fix leaks, replace damp wood, and cut back branches touching the building. Spraying the ants you see does not kill the colony.
