name: saline soil
kind: input
category: soil type
aliases: [salty soil, soil salinity, usar, लवणीय मिट्टी]
facts:
  description: Saline soil holds enough salt to harm crops, with a conductivity above 4 dS/m.
  uses: Barley, cotton, sugar beet and date palm tolerate saline soil, while beans, onions and strawberries do not.
  soil:
    - Reclaim saline soil by providing drainage and then leaching it with plenty of good water.
    - Sodic soil, with a pH above about 8.5, needs gypsum by a soil test before leaching.
  symptoms: Saline soil shows a white crust, patchy germination and stunted plants with scorched leaf edges.
  cause: Soil turns saline through salty irrigation water, poor drainage, a high water table or too much fertiliser.
  water: On saline soil, irrigate often, give some extra to wash salts down, and mulch.
  treatment: To reclaim a saline field with a white salt crust, level and bund it, provide a drain and pond good water several times to wash the salts below the roots. Gypsum is not needed unless the soil is also sodic. Then add manure and start with barley, mustard, cotton or a salt-tolerant rice.
  planting_method: On salty land, give a heavy irrigation before sowing, use a quarter more seed and sow on the side of the ridge, since salt collects on top. Irrigate lightly and often. Barley, sugar beet, cotton, mustard and wheat tolerate salt; pulses are the most sensitive.
