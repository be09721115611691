name: pongamia
kind: plant
category: tree
scientific_name: Pongamia pinnata
aliases: [karanj, pungam, honge]
facts:
  description: Pongamia is a hardy, nitrogen-fixing tree whose seed gives a non-edible oil and whose leaves make green manure.
  planting_method: To grow pongamia, plant year-old seedlings or grafts 5 m apart with the monsoon. It stands drought, salt and some waterlogging, and bears from five to seven years.
