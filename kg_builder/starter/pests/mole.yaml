name: mole
kind: pest
category: mammal
aliases: [molehill, topo]
hosts: [lawn grass]
facts:
  description: Moles are burrowing mammals that eat worms and grubs, not plants.
  symptoms:
    - Cone-shaped heaps of loose soil and raised ridges appear in the lawn.
    - The ground feels spongy.
    - Plants are loosened but not eaten.
    - Molehills come up overnight in a line, with no open hole.
  prevention: Line raised beds with wire mesh to keep moles out.
  treatment: Rake out molehills and firm the ridges; trapping in active runs, where legal, is the only reliable way to remove moles.
  cause: Moles are drawn to moist, loose soil rich in earthworms and grubs.
  control: Moles eat worms and grubs, not plants, so one near a garden is mainly a nuisance. Rake out the hills and tread down the runs. Trapping in an active tunnel is the only reliable control; sonic spikes and home remedies fail, and killing grubs seldom drives them off.
relations:
  controlled_by: [integrated pest management]
