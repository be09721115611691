name: slime mould
kind: disease
category: protozoan
aliases: [slime mold, dog vomit fungus]
hosts: [lawn grass, strawberry]
facts:
  description: Slime moulds are harmless organisms that creep over mulch and grass in warm, wet weather.
  symptoms:
    - Slime mould appears overnight as a yellow or tan foam on mulch, or as grey, sooty beads on grass blades.
    - A slimy blob like vomit or scrambled egg dries to a crust full of dark dust, while the plants under it are unhurt.
  treatment: Slime mould needs no treatment. Scoop it up, rake it or mow it off, or let it dry out.
