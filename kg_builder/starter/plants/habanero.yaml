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
  origin: Habanero comes from the Amazon basin, and is now grown above all in Mexico's Yucatán.
  varieties: Well-known kinds of habanero include Orange, Red Savina, Caribbean Red and Chocolate.
  planting_method:
    - Start habanero in warm trays 8–12 weeks before planting out, and move it outside only once nights are warm.
    - To grow habaneros and ghost peppers, sow 10–12 weeks before the last frost at about 28 °C (82 °F). They are slow, needing 100–120 warm days after planting out, so use pots that can come indoors to finish. Puckered leaves are normal.
relations:
  is_a: [pepper]
