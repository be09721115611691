name: pyrethroid
kind: input
category: treatment
aliases: [deltamethrin, cypermethrin, lambda-cyhalothrin, fenvalerate, decis]
facts:
  description: Pyrethroids such as deltamethrin, cypermethrin and lambda-cyhalothrin are quick-acting contact insecticides for caterpillars, beetles and bugs. Bees, fish and natural enemies are also killed.
  uses: Use deltamethrin or another pyrethroid sparingly and only on the crops on its label, because early or repeated sprays cause outbreaks of whitefly in cotton and planthoppers in paddy. The wettable powder of deltamethrin is for the walls and sacks of grain stores.
