name: ground cherry
kind: crop
category: fruit
scientific_name: Physalis grisea
synonyms: [Physalis pruinosa]
facts:
  description: Ground cherry is a sprawling annual with small, sweet, golden fruit in papery husks.
  family: Solanaceae
  planting_time: Start ground cherries indoors six to eight weeks before the last frost.
  plant_spacing: 60–90 cm
  time_to_harvest: 65–80 days from transplanting
  harvest: Gather ground cherries when they drop and the husk is dry.
  toxicity: Only ripe ground cherries are eaten; the green fruit, husks and leaves are poisonous.
