name: calcium ammonium nitrate
kind: input
category: fertilizer
aliases: [lan fertiliser, kisan khad]
facts:
  description: Calcium ammonium nitrate (CAN or LAN) is a top dressing with 25–28% nitrogen that acidifies soil less than urea. Use it on moist soil for maize, vegetables and coffee once they are growing; it is not a planting fertiliser.
