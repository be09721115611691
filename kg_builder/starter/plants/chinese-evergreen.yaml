name: chinese evergreen
kind: plant
category: houseplant
scientific_name: Aglaonema
aliases: [aglaonema]
facts:
  description: Chinese evergreen is an easy, low-light houseplant, toxic to pets. Water when the top half of the soil is dry and keep it above 15 °C (60 °F), as cold causes grey, greasy patches.
  symptoms: Yellow leaves on a Chinese evergreen usually mean overwatering, and grey, greasy patches mean chilling below about 13 °C. Let the top half of the mix dry, and keep it out of draughts and direct sun.
  propagation: Propagate a Chinese evergreen by dividing off rooted shoots in spring, or cut a leggy cane and root the top in water. The stump resprouts. The sap burns the mouths of pets that chew it.
