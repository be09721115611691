name: natural leaf ageing
kind: disease
category: normal
hosts: [plants]
facts:
  description: Natural leaf ageing is the normal shedding of a plant's oldest leaves.
  symptoms:
    - Only one or two of the oldest, lowest leaves turn evenly yellow and fall, while new growth is green and healthy.
    - Bottom leaves go yellow, then brown and dry, one at a time, with no spots, pests or wilting.
    - The first pair of seed leaves yellows and drops off once a seedling has true leaves.
  treatment: Losing the odd old leaf is normal and needs nothing; pick it off when it is dry. Check watering and feeding if many leaves yellow at once or young ones are affected.
