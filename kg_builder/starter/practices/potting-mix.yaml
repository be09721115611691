name: potting mix
kind: input
category: soil type
aliases: [potting soil, potting compost, seed starting mix, potting medium]
facts:
  description: Potting mix is a light blend of peat or coir, bark, compost and perlite for plants in containers.
  uses: Potting mix holds both air and water in a pot, where garden soil would pack down.
  soil:
    - A good home-made potting mix is 2 parts coir or peat, 1 part compost and 1 part perlite.
    - Reuse potting mix from healthy plants by removing old roots and adding a third of fresh compost and some fertiliser.
    - For cacti and succulents, blend potting mix half and half with grit or perlite.
    - White mould or small mushrooms on potting mix seldom harm plants; scrape them off and water less.
  water: If dry potting mix sheds water, stand the pot in water for half an hour.
  fertilizer: The fertiliser in most potting mix runs out after 4–6 weeks.
  toxicity: Dampen potting mix before use and avoid breathing its dust, which can carry Legionella.
