name: boxelder bug
kind: pest
category: insect
scientific_name: Boisea trivittata
aliases: [box elder beetle]
hosts: [maple, ash]
facts:
  description: Boxelder bugs feed on the seeds of box elder and other maples, and are a nuisance more than a danger to trees.
  symptoms: Flat, black bugs with red lines, and bright red young, gather on trunks and sunny walls.
  prevention: Seal cracks in buildings before autumn and sweep up fallen maple seeds.
  treatment: Vacuum or hose boxelder bugs away; trees need no treatment.
  cause: Boxelder bugs breed on seed-bearing boxelder and maple trees, and gather on sunny walls in autumn.
  control: Black-and-red boxelder bugs massing on sunny walls and maples are harmless to trees, people and houses. Seal gaps before autumn, and vacuum up any that get in; spraying the tree is not worthwhile.
