name: pitcher plant
kind: plant
category: houseplant
aliases: [nepenthes, sarracenia]
facts:
  description: Pitcher plants need rain or distilled water and an unfertilised mix of sphagnum and perlite. Sarracenia wants full sun outdoors, wet feet and a cold winter; tropical Nepenthes wants bright light and humidity, and stops making pitchers without them.
