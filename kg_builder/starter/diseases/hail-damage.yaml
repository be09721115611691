name: hail damage
kind: disease
category: disorder
aliases: [hailstorm, olavrishti]
hosts: [wheat, mustard, chickpea, maize, tomato, apple, grape, soybean, cotton, pepper, squash, peach, hosta]
facts:
  description: Hail tears leaves, breaks stems and knocks out grain. Young crops often regrow, but crops in ear or pod do not.
  symptoms:
    - Hail damage shows as shredded leaves and pale bruises on one side of stems and pods, straight after a storm.
    - Leaves are torn and holed, stems are snapped and fruit is dented or scarred on its upper side after a storm.
  treatment: After hail, drain the field and wait a week to judge regrowth before ploughing the crop in. Give a young crop a light dose of urea. Photograph the damage and tell your crop insurer at once, since claims have a short deadline.
