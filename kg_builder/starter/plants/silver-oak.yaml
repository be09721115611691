name: silver oak
kind: plant
category: tree
scientific_name: Grevillea robusta
facts:
  description: Silver oak is a tall, light-crowned tree used for shade in tea and coffee, as a pepper support and for timber.
  planting_method: To grow silver oak, plant seedlings with the monsoon, 3 m apart on boundaries or 6–12 m apart as shade. Lop side branches before the rains. It gives timber in 15–25 years.
