name: habanero
kind: crop
category: vegetable
scientific_name: Capsicum chinense
aliases: [habanero pepper]
facts:
  description: The habanero is a very hot, fruity, lantern-shaped chilli, at about 100,000–350,000 Scoville units.
  germination_time: 10–28 days
  time_to_harvest: 90–120 days from transplanting
  toxicity: Habanero fruit is edible but burns the skin and eyes, so wear gloves and keep it from children and pets.
relations:
  is_a: [pepper]
