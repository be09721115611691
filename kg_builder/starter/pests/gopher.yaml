name: gopher
kind: pest
category: mammal
aliases: [pocket gopher]
hosts: [lawn grass, alfalfa, carrot, potato, tomato, rose, fig, grape]
facts:
  description: Pocket gophers are burrowing American rodents that eat roots.
  symptoms:
    - Fan-shaped mounds of soil have a plugged hole at one side.
    - Plants wilt with their roots gone or are pulled underground.
    - Buried drip lines are chewed.
  prevention: Line beds and planting holes with wire mesh.
  treatment: Set gopher traps in pairs in the main tunnel, where local law allows.
  cause: Gophers move into loose, watered soil with fleshy roots to eat, often from pasture or alfalfa nearby.
  control: Fan-shaped mounds with a plugged hole to one side, and plants pulled under, mean gophers. Plant in wire baskets or mesh-bottomed beds, and trap in the main tunnel. Sonic stakes, gum and repellent plants do not work.
relations:
  controlled_by: [raised bed]
