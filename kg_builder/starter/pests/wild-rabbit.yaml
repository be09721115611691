name: wild rabbit
kind: pest
category: mammal
aliases: [cottontail, rabbit damage]
hosts: [lettuce, bean, pea, carrot, beet, broccoli, tulip, pansy, apple, rose]
facts:
  description:
    - Wild rabbits and hares graze young plants and gnaw bark in winter.
    - Wild rabbits eat grass, clover and garden greens in summer, and bark and twigs in winter. Foxes, coyotes, hawks, owls, stoats and cats eat them, and most live less than a year.
  symptoms:
    - Low stems are clipped off cleanly at an angle.
    - Round, pea-sized droppings lie nearby.
    - Bark is gnawed near the ground.
  prevention: Fence with 2.5 cm wire mesh 60–120 cm high, with the bottom 15 cm buried, and put guards on young trunks.
  treatment: Cage damaged plants, clear brush piles and use a locally approved repellent, following its label.
  cause: Wild rabbits feed where tender plants grow near hedges, brush or banks, and turn to bark in winter.
  control: Rabbits usually leave alone lavender, catmint, salvia, alliums, daffodils, peonies, hellebores and ferns, but marigolds do not repel them. Ring new plants with wire mesh 60 cm (2 ft) high. Leave a nest of young alone, as they go within about three weeks.
relations:
  controlled_by: [row cover]
