name: corn salad
kind: crop
category: vegetable
scientific_name: Valerianella locusta
facts:
  description: Corn salad, or lamb's lettuce, is a small, very hardy rosette with mild leaves for winter salads.
  planting_method: To grow corn salad, sow in late summer or autumn once the soil has cooled, and thin to 10 cm. Cut whole rosettes through winter, before they flower in spring.
  frost_tolerance: Corn salad is frost hardy once established.
  shade_tolerance: Corn salad tolerates part shade, and crops with about four hours of sun a day.
