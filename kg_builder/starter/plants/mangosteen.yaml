name: mangosteen
kind: crop
category: fruit
scientific_name: Garcinia mangostana
facts:
  description: Mangosteen is a slow-growing tree of the humid tropics with sweet white segments in a thick purple rind.
  planting_method: To grow mangosteen, plant two-year-old seedlings 8–10 m apart in deep, moist soil and shade them for the first years. Irrigate in dry weather. Seedlings come true to type and bear after 7–10 years.
  frost_tolerance: Mangosteen is frost tender, so protect it or bring it under cover where winters freeze.
  origin: Mangosteen is native to South-East Asia, and Thailand and Indonesia are the leading producers. Despite the name, it is not related to the mango.
  temperature: Mangosteen needs a constantly hot, wet climate, about 25–35 °C with high humidity, and is killed by cold below about 4 °C. Trees take eight to ten years or more to bear.
