name: rice bug
kind: pest
category: insect
scientific_name: Leptocorisa
aliases: [gundhi bug, gandhi bug, gundhi, gandhibug, earhead bug, rice earhead bug, गंधी कीट, gundhibug, gundy bug]
hosts: [rice, millet]
facts:
  description: The rice bug, or gundhi bug, sucks rice grains at the milk stage.
  symptoms:
    - Slender, long-legged, green-brown bugs with a foul smell sit on the panicles.
    - Grains are empty or shrivelled, with brown spots.
    - Panicles stay upright.
    - Dark reddish-brown eggs lie in rows on the leaves, and green nymphs suck the grains at the milk stage.
  prevention: Clear grassy weeds from bunds and plant at the same time as neighbours.
  treatment:
    - Net the bugs in the early morning, and if there is about one or more per hill at the milk stage use a locally approved insecticide, following its label.
    - To control gundhi bug (earhead bug) in paddy, clear grasses from the bunds and check the ears from flowering to the milk stage. At one or more bugs a hill, dust or spray malathion, or spray thiamethoxam, in the early morning or evening, working inwards from the edges, following the label. Neem sprays and rotting crab or snail bait traps are organic options.
  cause: Rice bugs breed on grassy weeds and move to rice at the milky stage, above all where planting is staggered.
relations:
  controlled_by: [hand weeding, neem oil, integrated pest management]
