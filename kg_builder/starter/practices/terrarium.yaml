name: terrarium
kind: practice
category: growing system
facts:
  description: A closed terrarium suits moss, small ferns and fittonia, never succulents. Keep it out of direct sun and barely moist, and open it if the glass stays wet. Some white mould on bark is normal at first; remove rotting pieces, air it and add springtails.
