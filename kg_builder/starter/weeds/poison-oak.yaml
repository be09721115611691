name: poison oak
kind: weed
category: woody weed
scientific_name: Toxicodendron diversilobum
facts:
  description: Poison oak is a shrub or vine of western North America with three lobed leaflets that redden in autumn.
  symptoms: Oil from any part of poison oak, even bare or dead stems, causes an itchy, blistering rash.
  control: Dig out poison oak in full protective clothing, or treat it with triclopyr or glyphosate, following the label. Never burn or strim it. Wash skin and tools at once.
