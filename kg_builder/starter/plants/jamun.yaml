name: jamun
kind: crop
category: fruit
scientific_name: Syzygium cumini
aliases: [java plum, jambolan, जामुन]
facts:
  description: Jamun is a large evergreen tree of South Asia with purple, astringent fruit that ripens at the start of the monsoon.
  family: Myrtaceae
  plant_spacing: 8–10 m
  time_to_bearing: 8–10 years for seedlings, and sooner for grafts
  soil: Jamun likes deep loam and stands some waterlogging.
  storage: Jamun fruit keeps for only two or three days without cooling.
