name: poor pollination
kind: disease
category: disorder
aliases: [incomplete pollination, lack of pollination, fruit abortion]
hosts: [cucurbit, sweet corn, strawberry, apple, pear, cherry, passion fruit, custard apple, maize, tomato, plum, blueberry, kiwifruit, date palm, dragon fruit, tomatillo, papaya]
facts:
  description: Poor pollination leaves fruit unformed or misshapen because too little pollen reached the flower.
  symptoms:
    - Baby squash, gourds or cucumbers turn yellow, shrivel from the tip and fall off.
    - Fruit is lopsided or pinched at one end.
    - Corn cobs have missing kernels.
    - Cut fruit has few developed seeds, and none on the shrunken side.
    - A tree or vine flowers heavily but sets little or no fruit, after cold, wet weather or with no pollinating partner near.
  cause: Pollination fails when bees are few, the weather is cold, wet or very hot, or no compatible flowers are open.
  prevention: Attract bees, take covers off at flowering, avoid insecticides on open flowers and sow corn in blocks.
  treatment: Pollinate by hand in the early morning, brushing pollen from a male flower onto each female flower.
relations:
  controlled_by: [hand pollination]
