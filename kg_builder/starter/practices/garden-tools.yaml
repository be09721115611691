name: garden tools
kind: practice
category: crop care
aliases: [secateurs, pruning shears, tool care]
facts:
  description: To look after garden tools, brush off soil, dry them and wipe the metal with oil. Scour off rust with wire wool, and sharpen hoes, spades and secateurs with a file along the existing bevel.
  control: To disinfect pruners between diseased plants, wipe off the sap and then wipe or dip the blades in rubbing alcohol. Diluted bleach also works but corrodes steel, so rinse and oil them afterwards.
  uses:
    - Use bypass secateurs for live stems up to about 2 cm (¾ in) thick, loppers up to 4 cm (1½ in), and a pruning saw for anything larger. Anvil pruners crush, so keep them for dead wood.
    - Use a spade to cut edges and dig straight-sided holes, a pointed shovel to dig and move loose soil, and a fork to loosen clay and lift roots. A mattock breaks hard or rooty ground, a digging bar levers out rocks, and a trowel is for small plants.
