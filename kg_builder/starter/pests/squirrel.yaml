name: squirrel
kind: pest
category: mammal
aliases: [grey squirrel, gray squirrel, gilahri, ardilla]
hosts: [tomato, maize, sunflower, strawberry, tulip, crocus, apple, peach, pecan, walnut, avocado, hazelnut]
facts:
  description: Squirrels are daytime raiders of fruit, nuts, seeds and bulbs.
  symptoms:
    - Ripening fruit is left half-eaten or vanishes by day.
    - Small holes are dug in pots and beds, and bulbs go missing.
    - Bark is stripped from branches.
    - Tomatoes or peaches have one or two bites taken and are dropped, and leafy twig ends litter the ground.
  prevention: Cage crops with wire mesh, lay mesh over bulbs and fit baffles on free-standing trunks.
  treatment: Pick fruit as it starts to colour and remove spilt bird food; check local law before trapping squirrels.
  cause: Squirrels are drawn by bird feeders, nuts, fruit and freshly dug soil near trees.
  control: To keep squirrels out of pots and garden beds, cover the soil with wire mesh or large stones and cage ripening crops. Lay chicken wire over newly planted bulbs, or plant daffodils and alliums, which they leave. Pepper-based repellents and motion sprinklers help only for a time.
relations:
  controlled_by: [row cover]
