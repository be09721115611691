name: pyrethroid
kind: input
category: treatment
aliases: [deltamethrin, cypermethrin, lambda-cyhalothrin, fenvalerate, decis, delta methrine]
facts:
  description:
    - Pyrethroids such as deltamethrin, cypermethrin and lambda-cyhalothrin are quick-acting contact insecticides for caterpillars, beetles and bugs. Bees, fish and natural enemies are also killed.
    - Deltamethrin is a pyrethroid contact insecticide for caterpillars, beetles and bugs. Repeated use brings on whitefly, mites and planthoppers, and it is very toxic to fish and bees. Use it sparingly, following the label.
  uses: Use deltamethrin or another pyrethroid sparingly and only on the crops on its label, because early or repeated sprays cause outbreaks of whitefly in cotton and planthoppers in paddy. The wettable powder of deltamethrin is for the walls and sacks of grain stores.
