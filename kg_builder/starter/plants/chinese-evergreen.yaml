name: chinese evergreen
kind: plant
category: houseplant
scientific_name: Aglaonema
aliases: [aglaonema]
facts:
  description: Chinese evergreen is an easy, low-light houseplant, toxic to pets. Water when the top half of the soil is dry and keep it above 15 °C (60 °F), as cold causes grey, greasy patches.
