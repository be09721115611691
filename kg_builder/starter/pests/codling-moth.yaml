name: codling moth
kind: pest
category: insect
scientific_name: Cydia pomonella
aliases: [apple worm, coddling moth]
hosts: [apple, pear, walnut, quince, asian pear]
facts:
  description: The codling moth is the usual worm in the core of apples and pears.
  symptoms:
    - Fruit has a hole plugged with crumbly brown droppings and a tunnel to the core.
    - A pinkish-white caterpillar with a brown head is inside.
    - Fruit ripens and drops early.
    - Flat, translucent eggs are laid singly on or near fruit, and the larvae reach 2 cm and eat the seeds.
    - The grey moth is about 1 cm long, with a coppery patch at each wing tip.
  prevention: Bag young fruit, clear fallen fruit promptly and trap larvae in cardboard trunk bands.
  treatment: Use pheromone traps to time sprays for egg hatch, with a locally approved granulosis virus or other insecticide, following its label.
  life_cycle:
    - Moths fly from around blossom time and lay eggs on fruit and leaves.
    - The eggs hatch into larvae in 1–3 weeks.
    - The larvae bore into the fruit and feed there for 3–5 weeks.
    - The larvae leave the fruit and crawl under loose bark or into litter.
    - The larvae spin cocoons, and those of the last brood overwinter under the bark.
    - The larvae pupate in the cocoons, in spring or after a few days in summer.
    - Moths emerge from the pupae, in one to three generations a year.
  cause: Codling moth overwinters under loose bark and in litter, and builds up where wormy fruit and neglected trees are left.
relations:
  is_a: [caterpillar]
  controlled_by: [pheromone trap, sanitation, thinning]
