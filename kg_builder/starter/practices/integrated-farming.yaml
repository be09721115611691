name: integrated farming
kind: practice
category: growing system
aliases: [integrated farming system, mixed farming]
facts:
  description: Integrated farming combines crops with livestock, poultry, fish or trees, so that the waste of one feeds another and income is spread through the year.
  uses: On a small integrated farm, keep most of the land in food crops and fodder, feed the straw to a few dairy animals and compost their dung. Add vegetables, fruit trees on the bunds and a pond or poultry one at a time.
