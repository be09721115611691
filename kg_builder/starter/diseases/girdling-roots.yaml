name: girdling roots
kind: disease
category: disorder
hosts: [maple, linden, oak, pine, magnolia, crabapple, beech]
facts:
  description: Girdling roots circle and choke a trunk, often after deep planting.
  symptoms: The trunk enters the ground with no flare or is flat on one side, and the crown thins and colours early.
  treatment: Clear soil and mulch back to the root flare and cut small circling roots. Leave large ones to an arborist.
