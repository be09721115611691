name: carpenter bee
kind: pest
category: insect
scientific_name: Xylocopa
facts:
  description: Carpenter bees look like bumblebees with a shiny black abdomen. The hovering males cannot sting, and both sexes pollinate.
  symptoms: Carpenter bees bore round 12 mm holes in bare wood, with sawdust below. Woodpeckers then tear the tunnels open.
  control: To stop carpenter bees, plug the holes with dowel in early autumn, once they are empty, and paint the wood. Stain alone does little.
