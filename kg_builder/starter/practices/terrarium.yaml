name: terrarium
kind: practice
category: growing system
facts:
  description: A closed terrarium suits moss, small ferns and fittonia, never succulents. Keep it out of direct sun and barely moist, and open it if the glass stays wet. Some white mould on bark is normal at first; remove rotting pieces, air it and add springtails.
  symptoms: Mould and constant heavy fog in a closed terrarium mean too much water. Open it for a day or two, remove dead leaves and add springtails. Keep it out of direct sun. Succulents and cacti rot in closed jars.
