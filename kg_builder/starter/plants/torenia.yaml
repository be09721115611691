name: torenia
kind: plant
category: flower
scientific_name: Torenia fournieri
aliases: [wishbone flower]
facts:
  description: Torenia or wishbone flower is a tender annual, 15–30 cm tall, that blooms all summer in part shade. Keep it moist and feed it every few weeks.
