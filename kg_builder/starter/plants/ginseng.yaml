name: ginseng
kind: crop
category: herb
scientific_name: Panax
facts:
  description: Ginseng is a slow woodland perennial from East Asia and North America, grown for its medicinal root.
  planting_method: To grow ginseng, sow stratified seed about 2 cm deep in autumn, in moist, well-drained soil under hardwood trees giving 70–80% shade, and cover it with leaves. It needs cold winters and 5–10 years to make a saleable root. Harvest and sale are regulated in North America.
  origin: China, South Korea and Canada are the main ginseng producers. Wisconsin grows most of the farmed ginseng in the United States.
  shade_tolerance: Ginseng needs about 70–80% shade, from woodland or shade cloth, and scorches and dies in full sun.
