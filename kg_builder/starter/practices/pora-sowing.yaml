name: pora sowing
kind: practice
category: planting
aliases: [pora method, pora]
facts:
  description: In the pora method of sowing, seed is dropped through a funnel and tube tied behind a country plough, so that it lands deep in moist soil, in lines. The method suits rainfed wheat and gram where the surface is dry, and gives a better stand than broadcasting.
