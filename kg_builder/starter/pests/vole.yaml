name: vole
kind: pest
category: mammal
aliases: [meadow mouse, field mouse, meadow vole, rodent]
hosts: [apple, lawn grass, hosta, tulip, potato, carrot, sweet potato, crocus, jerusalem artichoke]
facts:
  description: Voles are short-tailed, mouse-like rodents that eat roots, bulbs and bark.
  symptoms:
    - Narrow runways wind through the grass between small open holes.
    - Bark is gnawed from the base of trees in winter.
    - Roots and bulbs are eaten from below.
    - A plant wilts and lifts out with its root gnawed to a point, and potatoes have fine, paired tooth grooves.
  prevention: Keep grass short, pull mulch back from trunks and fit fine mesh guards sunk into the soil.
  treatment: Set covered snap traps across active runways.
  cause: Voles build up under long grass, thick mulch and snow, which hide them from predators.
  control: Narrow surface trails in a lawn after snow melts are made by voles. Rake and reseed them, as the grass soon recovers. To cut numbers, mow short in autumn, clear dense cover and set mouse snap traps across the runways under boxes. Tilling does not remove them.
relations:
  controlled_by: [sanitation]
